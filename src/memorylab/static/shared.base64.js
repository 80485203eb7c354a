function r(r){return new Promise((e,n)=>{let o=new FileReader;o.onload=()=>e(String(o.result).split(",")[1]??""),o.onerror=()=>n(o.error),o.readAsDataURL(r)})}export{r as a};
