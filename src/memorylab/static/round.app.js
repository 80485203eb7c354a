import{b as r,c as t}from"./round.state.js";import{c as o}from"./round.extras.js";function s(s,a){let e=t(s,a);return t=>r(e,t,o)}export{s as a};
