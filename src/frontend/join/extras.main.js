// For a phone that joined for plain boards, when the teacher moves the room on to another kind of study.
export { EXTRAS } from "../round/extras.js";
