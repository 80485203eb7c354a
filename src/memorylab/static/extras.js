import{c as e}from"./round.extras.js";import"./round.marks.js";import"./shared.timing.js";import"./shared.question.js";import"./shared.words.js";import"./shared.scenes.js";export{e as EXTRAS};
