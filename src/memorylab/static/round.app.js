import{b as e,c as t}from"./round.state.js";import{c as n}from"./round.extras.js";function r(r,i){let s=t(r,i);return t=>e(s,t,n)}export{r as a};
