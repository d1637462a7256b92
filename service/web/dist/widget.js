(()=>{function P(o,t,e){for(let[s,i]of Object.entries(t))typeof i=="function"?o.addEventListener(s.replace(/^on/,""),i):i!==!1&&i!=null&&o.setAttribute(s,i===!0?"":i);return b(o,...e),o}function b(o,...t){o.replaceChildren(...t.flat().filter(e=>e!==!1&&e!=null))}function h(o,t={},...e){return P(document.createElement(o),t,e)}function d(o,t={},...e){return P(document.createElementNS("http://www.w3.org/2000/svg",o),t,e)}function g(o,t,e={}){return h("button",{type:"button",onclick:t,...e},o)}var v=Array.from({length:32},(o,t)=>t+1);function p(o,t){let e=t==="red"?32-o:o-1,s=Math.floor(e/4);return{x:2*(e%4)+(s%2?0:1),y:s}}function R(o,t,e){return v.find(s=>{let i=p(s,e);return i.x===o&&i.y===t})}function m(o,{x:t,y:e}){o.style.setProperty("--x",t),o.style.setProperty("--y",e)}var tt=.36,et=.2;function D(o,t,e){let s=e/Math.hypot(t.x-o.x,t.y-o.y);return{x:o.x+(t.x-o.x)*s,y:o.y+(t.y-o.y)*s}}function j(o,t,e){let s=o.map(l=>p(l,e)).map(({x:l,y:f})=>({x:l+.5,y:f+.5})),i=s.at(-1),n=D(i,s.at(-2),tt),r=[D(s[0],s[1],et),...s.slice(1,-1),n],c={x:(i.y-n.y)*.65,y:(n.x-i.x)*.65},a=[i,...[1,-1].map(l=>({x:n.x+l*c.x,y:n.y+l*c.y}))],u=l=>l.map(({x:f,y:x})=>`${f.toFixed(3)},${x.toFixed(3)}`).join(" ");return d("g",{class:`arrow ${t}`,"data-path":o.join(" ")},d("polyline",{points:u(r)}),d("polygon",{points:u(a)}))}var w=o=>o[0].toUpperCase()+o.slice(1),st=o=>o==="red"?"white":"red",U=o=>o.must_capture?"You must capture.":"Your move.";function it({winner:o,reason:t}){let e=w(st(o));return{no_pieces:`${e} has no pieces left.`,no_moves:`${e} has no move left.`,resigned:`${e} resigned.`,abandoned:o?`${e} ran out of time too often.`:"Both players left.",repetition:"The same position came up three times.",forty_moves:"Forty moves passed with no capture or crowning.",agreed:"Both sides agreed."}[t]??""}function H(o){return`${o.winner?`${w(o.winner)} wins.`:"Draw."} ${it(o)}`.trim()}function I(o,t){if(o.result)return H(o.result);if(!o.turn)return"";let e=`${w(o.turn)} to move.`;return t&&o.must_capture?`${e} You must capture.`:e}function B({move:o,reasons:t}){let e=t.map(({text:s})=>s).join(" ");return e.startsWith(o.notation)?`Hint: ${e}`:`Hint: ${o.notation}. ${e}`.trim()}var N=o=>o.flatMap(({squares:t})=>t??[]);function W(o){return h("span",{},o.split(/(\d+-\d+)/).map((t,e)=>e%2?h("b",{},t):t))}var y=class{from=null;candidates=[];ambiguous=!1;#t=0;constructor(t=[]){this.moves=t}canMove(t){return this.moves.some(e=>e.path[0]===t)}select(t){this.candidates=this.moves.filter(e=>e.path[0]===t),this.from=this.candidates.length?t:null,this.ambiguous=!1,this.#t=0}get remainingSquares(){return this.candidates.flatMap(t=>t.path.slice(this.#t+1))}advance(t){let e=n=>n.path[this.#t+1]===t,s=this.candidates.filter(n=>e(n)||n.path.at(-1)===t),i=this.candidates.filter(n=>n.path.includes(t,this.#t+1));return this.candidates=s.length?s:i,this.candidates.length===1?this.candidates[0]:(this.candidates.every(e)&&this.#t++,this.ambiguous=!0,null)}};var ot=190,nt="M3 17 1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L21 17zM3 19h18v2.5H3z",M=".".repeat(32),A=o=>({r:"red",w:"white"})[o.toLowerCase()],T=o=>o==="R"||o==="W";function $(o,t){let e=[...o],s=e[t.path[0]-1];for(let i of[t.path[0],...t.captures])e[i-1]=".";return e[t.path.at(-1)-1]=t.crowns?s.toUpperCase():s,e.join("")}var S=class{node=h("div",{class:"pieces"});board=M;#t=new Map;#s="red";orient(t){this.#s=t;for(let e of this.#t.keys())this.drop(e)}set(t){for(let e of v){let s=t[e-1];s!==this.board[e-1]&&(this.#t.get(e)?.remove(),this.#t.delete(e),s!=="."&&this.#n(e,s))}this.board=t}async play(t,{dragged:e=!1}={}){let s=this.#t.get(t.path[0]),i=t.captures.map(r=>this.#t.get(r)),n=document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;s.classList.remove("held"),s.classList.add("moving");for(let[r,c]of t.path.slice(1).entries())m(s,p(c,this.#s)),i[r]?.classList.add("taken"),!n&&!e&&await new Promise(a=>setTimeout(a,ot));s.classList.remove("moving"),t.crowns&&s.classList.add("king");for(let r of i)r?.remove();for(let r of[t.path[0],...t.captures])this.#t.delete(r);this.#t.set(t.path.at(-1),s),this.board=$(this.board,t)}hold(t,{x:e,y:s}){let i=this.#t.get(t);i.classList.add("held"),m(i,{x:e-.5,y:s-.5})}drop(t){let e=this.#t.get(t);e&&(e.classList.remove("held"),m(e,p(t,this.#s)))}#n(t,e){let s=d("svg",{viewBox:"0 0 24 24"},d("path",{d:nt})),i=h("div",{class:`piece ${A(e)}`},h("div",{class:"disc"},s));i.classList.toggle("king",T(e)),m(i,p(t,this.#s)),this.#t.set(t,i),this.node.append(i)}};var rt=.2,at=600,Y={ArrowLeft:-1,ArrowRight:1,ArrowUp:-4,ArrowDown:4},q=class{node=h("div",{class:"squares",role:"group","aria-label":"Checkers board"});#t=new Map;#s="red";#n;#o=null;#h=-1/0;constructor(t){this.#n=t;for(let e of v){let s={type:"button","data-square":e,tabindex:e===11?0:-1,onclick:i=>this.#r(i,e),onpointerdown:i=>this.#e(i,e),onkeydown:i=>this.#a(i,e),onfocus:()=>this.#t.forEach((i,n)=>i.tabIndex=n===e?0:-1)};this.#t.set(e,h("button",s,h("span",{},String(e))))}this.node.append(...this.#t.values()),this.node.addEventListener("pointermove",e=>this.#u(e)),this.node.addEventListener("pointerup",e=>this.#i(e)),this.node.addEventListener("pointercancel",e=>this.#i(e))}orient(t){this.#s=t,this.#t.forEach((e,s)=>m(e,p(s,t)))}mark(t){for(let[e,s]of this.#t){let{label:i,marks:n}=t(e);s.setAttribute("aria-label",i);for(let[r,c]of Object.entries(n))s.classList.toggle(r,c)}}focus(t){this.#t.get(t)?.focus({preventScroll:!0})}cancelDrag(){let t=this.#o;this.#o=null,t?.dragging&&this.#n.endDrag(t.square,void 0)}#c(t){let e=this.node.getBoundingClientRect();return{x:8*(t.clientX-e.left)/e.width,y:8*(t.clientY-e.top)/e.height}}#e(t,e){!t.isPrimary||t.button!==0||(this.cancelDrag(),this.#h=-1/0,this.#o={square:e,start:this.#c(t),dragging:!1})}#u(t){let e=this.#o;if(!e||!t.isPrimary)return;if(!t.buttons)return this.cancelDrag();let s=this.#c(t);if(!e.dragging){if(Math.hypot(s.x-e.start.x,s.y-e.start.y)<rt)return;if(!this.#n.select(e.square))return this.cancelDrag();e.dragging=!0,this.node.setPointerCapture(t.pointerId)}let i=n=>Math.min(Math.max(n,.3),7.7);this.#n.dragTo(e.square,{x:i(s.x),y:i(s.y)})}#i(t){if(!t.isPrimary)return;let e=this.#o;if(t.type==="pointercancel"||!e)return this.cancelDrag();if(this.#o=null,this.#h=t.timeStamp,!e.dragging)return this.#n.tap(e.square);let{x:s,y:i}=this.#c(t);this.#n.endDrag(e.square,R(Math.floor(s),Math.floor(i),this.#s))}#r(t,e){(!t.detail||t.timeStamp-this.#h>at)&&this.#n.tap(e)}#a(t,e){t.key==="Escape"&&this.#n.cancel(),t.key in Y&&(t.preventDefault(),this.focus(e+Y[t.key]*(this.#s==="red"?-1:1)))}};var E=class{#t=new S;#s=new q(this);#n=d("svg",{class:"arrows",viewBox:"0 0 8 8","aria-hidden":"true"});#o=h("p",{class:"caption",part:"caption",role:"status"});#h=h("div",{class:"choices",role:"group","aria-label":"Captures to choose from"});#c=h("div",{class:"choices",role:"group","aria-label":"What to do about this move"});#e=new y;#u=null;#i={position:{},lastMove:null,arrows:[],lit:[],answers:{},caption:""};#r=null;#a=null;#l=Promise.resolve();#m;constructor(t){this.#m=t;let e=[this.#s.node,this.#t.node,this.#n];this.nodes=[h("div",{class:"board",part:"board"},e),this.#o,this.#h,this.#c],this.orient("red")}orient(t){t!==this.#u&&(this.#u=t,this.#s.orient(t),this.#t.orient(t),this.#g())}show(t,{movable:e=!1,lastMove:s=t.last_move,arrows:i=[],lit:n=[],answers:r={},caption:c}={}){let a=e?t.legal_moves:[],u={position:t,lastMove:s,arrows:i,lit:n,answers:r,caption:c??I(t,e)};return this.#d(async()=>{let l=t.board===this.#t.board&&String(a.map(F))===this.#p;l||(this.#S(),s&&this.#w(s,t.board)&&await this.#t.play(s),this.#t.set(t.board),this.#e=new y(a));let f=u.caption!==this.#i.caption;this.#i=u,(!l||f||!e)&&this.#b(),this.#g()})}showHint(t){return this.#d(()=>{t.fen!==this.#i.position.fen||this.#t.board!==this.#i.position.board||(this.#r=t,this.#e.select(null),this.#b(),this.#g())})}showWarning(t){return this.#d(()=>t===null?this.#b():this.#y(t,"warning"))}tap(t){this.#e.moves.length&&(this.#e.remainingSquares.includes(t)?this.#x(t,!1):(t===this.#e.from||!this.select(t))&&this.#v(t))}select(t){return this.#e.canMove(t)?(this.#e.select(t),this.#b(),this.#g(),!0):(this.#f(t)&&this.#v(t),!1)}dragTo(t,e){this.#t.hold(t,e)}endDrag(t,e){e!==t&&this.#e.remainingSquares.includes(e)&&this.#x(e,!0)||this.#t.drop(t)}cancel(){this.#s.cancelDrag(),this.#v(null)}get#p(){return String(this.#e.moves.map(F))}#d(t){return this.#l=this.#l.then(t).catch(reportError),this.#l}#w(t,e){let s=this.#t.board;return s!==e&&s[t.path[0]-1]!=="."&&$(s,t)===e}#f(t){return this.#e.moves.length>0&&A(this.#t.board[t-1])===this.#i.position.turn}#v(t){if(this.#e.select(null),this.#b(),t&&this.#f(t)&&!this.#e.canMove(t)){let s=`You must capture when you can. Jump with the piece on ${[...new Set(this.#e.moves.map(i=>i.path[0]))].join(" or ")}.`;this.#y(this.#i.position.must_capture?s:`The piece on ${t} has no move.`,"warning")}this.#g()}#x(t,e){let s=this.#e.advance(t);return s?this.#k(s,e&&t===s.path.at(-1)):(this.#y("Choose which way to capture.","warning"),this.#g()),!!s}#k(t,e){this.#h.matches(":focus-within")&&this.#s.focus(t.path.at(-1)),this.#i={...this.#i,lastMove:t,caption:`You played ${t.notation}.`},this.#S(),this.#b(),this.#d(async()=>{await this.#t.play(t,{dragged:e}),this.#g()}),this.#m(t)}#S(){this.#e=new y,this.#r=null,this.#s.cancelDrag(),this.#g()}#b(){let t=this.#r;t?this.#y(B(t),"hint"):this.#y(this.#i.caption,"")}#y(t,e){this.#o.textContent!==t&&b(this.#o,W(t)),this.#o.className=`caption ${e}`}#g(){let{candidates:t,ambiguous:e,from:s,remainingSquares:i}=this.#e,{position:n,lastMove:r}=this.#i,c=this.#r?N(this.#r.reasons):this.#i.lit;this.#s.mark(a=>{let u=this.#t.board[a-1],l=this.#e.canMove(a),f=t.some(Z=>Z.path.at(-1)===a),x={movable:l,target:f,selected:a===s,waypoint:!f&&i.includes(a),forced:l&&n.must_capture&&s===null,last:!!r?.path.includes(a),lit:s===null&&c.includes(a)},X=u==="."?"empty":`${A(u)} ${T(u)?"king":"man"}`,k="";return x.selected?k=", selected":i.includes(a)?k=", move here":l&&(k=", can move"),{label:`${a}, ${X}${k}`,marks:x}}),this.#a=null,b(this.#h,e&&t.map(a=>this.#E(a))),this.#q(),this.#A()}#q(){let{answers:t,lastMove:e}=this.#i,s=i=>()=>{this.#s.focus(e.path[0]),i()};b(this.#c,Object.entries(t).map(([i,n])=>g(i,s(n),{part:"button"})))}#E(t){let e=i=>()=>{this.#a=i,this.#A()},s={onpointerenter:e(t),onfocus:e(t),onpointerleave:e(null)};return g(t.notation,()=>this.#k(t,!1),{part:"button",...s})}#A(){let{lastMove:t,arrows:e}=this.#i,s=this.#a?[this.#a]:this.#e.candidates.filter(K),n=[...t&&K(t)&&this.#e.from===null&&!this.#r?[{path:t.path,kind:"trail"}]:[],...e,...this.#r?[{path:this.#r.move.path,kind:"hint"}]:[],...s.map(({path:r})=>({path:r,kind:"route"}))];b(this.#n,n.map(({path:r,kind:c})=>j(r,c,this.#u)))}},F=o=>o.path.join(" "),K=o=>o.path.length>2;var ct=[429,502,503,504],ht=400,lt=8e3,ut="Connection lost. Trying again\u2026",L=class extends Error{constructor(t){super(t.detail),this.problem=t,this.code=t.code}};function dt(o,t){return new Promise(e=>{let s=new AbortController,i=()=>{s.abort(),clearTimeout(n),e()},n=setTimeout(i,o);addEventListener("online",i,{signal:s.signal}),t?.addEventListener("abort",i,{signal:s.signal})})}async function pt(o,t,e,s){let i=new AbortController,n=()=>i.abort(),r=setTimeout(n,s);e?.addEventListener("abort",n,{signal:i.signal}),addEventListener("offline",n,{signal:i.signal});try{let c=await fetch(o,{...t,signal:i.signal}),a=c.headers.get("Content-Type")?.includes("json");return c.status===200&&!a?null:{response:c,body:a&&c.status!==204?await c.json():null}}catch{return null}finally{clearTimeout(r),n()}}async function z(o,{signal:t,timeoutMs:e=12e3,onRetry:s,...i}={}){let n=0;try{for(;;n++){t?.throwIfAborted();let r=await pt(typeof o=="function"?o(n>0):o,i,t,e);if(t?.throwIfAborted(),r?.response.ok)return r.body;if(r&&!ct.includes(r.response.status))throw new L({detail:`The service answered ${r.response.status}.`,...r.body});s?.(r?.body?.detail??ut);let c=1e3*Number(r?.response.headers.get("Retry-After")),a=Math.min(ht*2**n,lt)*(.5+Math.random()/2);await dt(c||a,t)}}finally{n&&s?.(null)}}var C=class{#t=[];#s=new AbortController;#n=null;#o;#h;#c;constructor(t,e,s){this.#o=t,this.#h=e,this.#c=s}get position(){return this.#t.at(-1)?.position??null}get color(){return this.#n}get canHint(){return!!this.position&&this.#a(this.position)}get canUndo(){return this.#e>=0}start(){return this.#l(async t=>{let{fen:e,moves:s,flyingKings:i,color:n}=this.#o,r=await this.#f("",{fen:e,moves:s,flying_kings:i},t);this.#n=n??r.turn,this.#t=[{position:r,lastMove:null}],this.#w(),this.#c("ready",{position:r}),await this.#p(t)})}play(t){return this.#l(async e=>{let s=this.#u;await this.#d(t,"player",e);let i=this.#o.warns()&&!this.position.result&&await this.#i(s,t,e);i?this.#r(i):await this.#p(e)})}async hint(){if(!this.canHint)return;let{signal:t}=this.#s;try{let e=await this.#f("/hint",this.#u,t);this.#h.showHint(e),this.#c("hint",{hint:e})}catch(e){t.aborted||this.#m(e)}}undo(){this.canUndo&&this.#l(()=>{this.#t.length=this.#e+1,this.#w(),this.#c("undo",{position:this.position})})}stop(){this.#s.abort()}get#e(){return this.#t.slice(0,-1).findLastIndex(({position:t})=>this.#a(t))}get#u(){let t=this.#t.findLastIndex(({lastMove:a})=>!a?.captures.length),[e,...s]=this.#t.slice(Math.max(t-1,0)),{fen:i,moves:n,flyingKings:r}=this.#o,c=s.length?e.position.resume:{fen:i,moves:n?[n]:[],flying_kings:r};return{...c,moves:[...c.moves,...s.map(({lastMove:a})=>a.notation)]}}async#i(t,e,s){let i=await this.#f("/hint",{...t,move:e.notation},s).catch(()=>null);s.throwIfAborted();let n=i?.judgement==="mistake"&&i.reasons[0].gives>i.reasons[0].takes;return i?.judgement==="blunder"||n?i:null}#r(t){let{position:e,lastMove:s}=this.#t.at(-1),[i]=t.reasons,n=i.squares.map(a=>a===s.path[0]?s.path.at(-1):a),r=a=>(this.#w(),this.#p(a)),c={"Take it back":()=>this.undo(),"Play on":()=>this.#l(r)};this.#h.show(e,{lastMove:s,lit:n,answers:c,caption:`Careful! ${i.text}`}),this.#c("blunder",{hint:t})}#a(t){return!t.result&&(!this.#o.level||t.turn===this.#n)}async#l(t){this.stop();let{signal:e}=this.#s=new AbortController;try{await t(e)}catch(s){if(e.aborted)return;this.position&&this.#w(),this.#m(s)}}#m(t){let s=Object.values(t.problem?.errors??{}).flat().filter(i=>typeof i=="string"&&!t.message.includes(i));this.#h.showWarning([t.message,...s].join(" ")),this.#c("error",{code:t.code,detail:t.message})}async#p(t){if(this.position.result||this.#a(this.position))return;let{move:e}=await this.#f("/hint",{...this.position.resume,level:this.#o.level},t);await this.#d(e,"computer",t)}async#d(t,e,s){let{resume:i,turn:n}=this.position,r=await this.#f("",{...i,moves:[...i.moves,t.notation]},s);this.#t.push({position:r,lastMove:{...t,color:n,source:e}}),this.#w(),this.#c("move",{move:t,color:n,source:e,position:r}),r.result&&this.#c("result",{...r.result,position:r})}#w(){let{position:t,lastMove:e}=this.#t.at(-1),s=this.#a(t),i;if(this.#o.level&&!t.result){let n=e?`${w(e.color)} played ${e.notation}. `:"";i=s?n+U(t):`${w(t.turn)} is thinking\u2026`}this.#h.show(t,{movable:s,lastMove:e,caption:i})}#f(t,e,s){let i=Object.entries(e).filter(([,r])=>r!=null&&String(r)!==""),n=`${this.#o.server}/v1/position${t}?${new URLSearchParams(i)}`;return z(n,{signal:s,onRetry:r=>s.aborted||this.#h.showWarning(r)})}};var G=`:host {
  display: block;
  max-width: 520px;
}
:host([hidden]), [hidden] {
  display: none !important;
}

/* Inherited properties cross the shadow boundary unless they are reset here. */
.frame {
  all: initial;
  display: block;
  direction: ltr;
  visibility: inherit;
  padding: 8px;
  border-radius: 14px;
  background: var(--checkers-frame, #2b2019);
  color: var(--checkers-text, #f5ecdc);
  font: 15px/20px var(--checkers-font, system-ui, sans-serif);
  -webkit-tap-highlight-color: transparent;
}

.caption {
  display: grid;
  place-content: center;
  min-height: 40px;
  margin: 6px 6px 0;
  text-align: center;
  overflow-wrap: anywhere;
}
.caption b { font-weight: inherit; white-space: nowrap; }
.caption.hint { color: var(--checkers-hint, #ffc53d); }
.caption.warning { font-weight: 600; }

.controls, .choices {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-top: 6px;
}
.choices:empty { display: none; }

.controls button, .choices button {
  flex: 1 1 auto;
  min-height: 44px;
  padding: 0 12px;
  border: 0;
  border-radius: 8px;
  background: color-mix(in srgb, currentColor 14%, transparent);
  color: inherit;
  font: inherit;
  font-weight: 600;
  cursor: pointer;
}
.controls .gold { background: var(--checkers-hint, #ffc53d); color: #2b2019; }
.choices button { background: var(--checkers-glow, #9df5d4); color: #10261f; }
@media (hover: hover) {
  .controls button:hover, .choices button:hover { filter: brightness(1.08); }
}
.controls button[aria-disabled="true"] { opacity: 0.45; filter: none; cursor: default; }
button:focus-visible { outline: 3px solid var(--checkers-text, #f5ecdc); outline-offset: 1px; }
`;var J=`.board {
  --glow: var(--checkers-glow, #9df5d4);
  position: relative;
  isolation: isolate;
  container-type: inline-size;
  aspect-ratio: 1;
  overflow: hidden;
  border-radius: 7px;
  background: var(--checkers-light, #ecdcb9);
  forced-color-adjust: none;
  -webkit-user-select: none;
  user-select: none;
}
.squares, .pieces, .arrows { position: absolute; inset: 0; width: 100%; height: 100%; }
.pieces, .arrows { pointer-events: none; }

.squares button {
  position: absolute;
  left: calc(var(--x) * 12.5%);
  top: calc(var(--y) * 12.5%);
  width: 12.5%;
  height: 12.5%;
  padding: 0;
  border: 0;
  border-radius: 0;
  background: var(--checkers-dark, #35604f);
  font: inherit;
  touch-action: manipulation;
}
.squares span { display: none; }
.numbered .squares span {
  display: block;
  position: absolute;
  top: 3%;
  left: 4%;
  color: #ffffffb8;
  font-size: max(8px, 1.8cqw);
  line-height: 1;
}
.squares button:focus-visible { outline: 3px solid #fff; outline-offset: -3px; }

/* Only a piece that can move holds the page still under a finger. */
.squares .movable { cursor: grab; touch-action: none; }
.squares .last { background-image: linear-gradient(#d9e86a55, #d9e86a55); }
.squares .lit {
  --hint: var(--checkers-hint, #ffc53d);
  background: color-mix(in srgb, var(--hint) 30%, var(--checkers-dark, #35604f));
  box-shadow: inset 0 0 0 0.5cqw var(--hint);
}
.squares .selected { background: color-mix(in srgb, var(--glow) 65%, var(--checkers-dark, #35604f)); }
.squares .target, .squares .waypoint { cursor: pointer; }
.squares .target, .squares .forced { box-shadow: inset 0 0 2.6cqw 0.5cqw var(--glow); }
.squares .forced { animation: beckon 0.8s ease-in-out infinite alternate; }
.target::after, .waypoint::after {
  content: "";
  position: absolute;
  inset: 35%;
  border: 0.5cqw solid var(--glow);
  border-radius: 50%;
}
.target::after { background: var(--glow); box-shadow: 0 0 2cqw var(--glow); }

.piece {
  position: absolute;
  width: 12.5%;
  height: 12.5%;
  transform: translate(calc(var(--x) * 100%), calc(var(--y) * 100%));
}
.piece.red { --face: var(--checkers-red, #dc3f32); --crown: #ffe08a; }
.piece.white { --face: var(--checkers-white, #f8f1e1); --crown: #8a5a12; }
.piece.moving { z-index: 1; transition: transform 0.18s ease-in-out; }
.piece.held { z-index: 1; }
.piece.held .disc { scale: 1.15; }
.piece.taken { opacity: 0.3; transition: opacity 0.1s 0.08s; }
.disc {
  --edge: color-mix(in srgb, var(--face) 62%, #1c0c04);
  position: absolute;
  inset: 10% 12% 14%;
  border-radius: 50%;
  background: radial-gradient(circle at 35% 25%, #ffffff45, #0000 55%, #00000018), var(--face);
  box-shadow: 0 0.65cqw 0 var(--edge), 0 1cqw 1cqw #0008;
}
.disc::before {
  content: "";
  position: absolute;
  inset: 15%;
  border-radius: 50%;
  box-shadow: inset 0 0.25cqw 0.4cqw #0005, 0 0.2cqw 0.1cqw #ffffff60;
}
.disc svg { display: none; position: absolute; inset: 22% 25%; width: 50%; height: 50%; fill: var(--crown); }
.king .disc svg { display: block; }
.king .disc { box-shadow: 0 0.4cqw 0 var(--edge), 0 0.6cqw 0 var(--face), 0 1.1cqw 0 var(--edge), 0 1.4cqw 1cqw #0008; }

.arrows { z-index: 2; filter: drop-shadow(0 1px 1.5px #000b); }
.arrow polyline { fill: none; stroke: currentColor; stroke-width: 0.16; stroke-linecap: round; stroke-linejoin: round; }
.arrow polygon { fill: currentColor; }
.arrow.hint { color: var(--checkers-hint, #ffc53d); }
.arrow.played { color: #8ec9ff; }
.arrow.route { color: var(--glow); }
.arrow.trail { color: #fff; opacity: 0.5; }
.arrow.route polyline, .arrow.trail polyline { stroke-width: 0.13; stroke-dasharray: 0 0.24; }

@keyframes beckon {
  to { box-shadow: inset 0 0 4cqw 1.6cqw var(--glow); }
}
@media (prefers-reduced-motion: reduce) {
  .squares .forced, .piece.moving { animation: none; transition: none; }
}
`;var mt=document.currentScript??document.querySelector('script[src$="/widget.js"]'),wt=new URL(".",mt?.src||location.origin).href,Q=["fen","moves","level","color","flying-kings","server","controlled"],bt=["orientation","hints","controls","numbers","warnings"],yt=["off","false","no","none","0"],O={red:"red",black:"red",white:"white"},V=new CSSStyleSheet;V.replaceSync(G+J);var _=class extends HTMLElement{static observedAttributes=[...Q,...bt];#t=new E(t=>this.#e?this.#e.play(t):this.#d("pick",{move:t}));#s=g("Hint",()=>this.hint(),{part:"button",class:"gold"});#n=g("Undo",()=>this.undo(),{part:"button"});#o=g("New game",()=>this.reset(),{part:"button"});#h=h("div",{class:"controls",part:"controls"},this.#s,this.#n,this.#o);#c=h("div",{class:"frame",part:"frame"},this.#t.nodes,this.#h);#e=null;#u=null;#i=!0;constructor(){super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[V],t.append(this.#c)}connectedCallback(){this.#l()}disconnectedCallback(){queueMicrotask(()=>{this.isConnected||(this.#e?.stop(),this.#i=!0)})}attributeChangedCallback(t,e,s){e!==s&&(Q.includes(t)&&(this.#i=!0),this.#l())}get position(){return this.#e?this.#e.position:this.#u}hint(){this.#e?.hint()}undo(){this.#e?.undo()}reset(){this.#i=!0,this.#l()}show(t,e){return this.#u=t,this.#t.show(t,e)}showHint(t){return this.#t.showHint(t)}#r(t){return this.getAttribute(t)?.trim().toLowerCase()}#a(t,e){return this.hasAttribute(t)?!yt.includes(this.#r(t)):e}#l(){this.#p(),queueMicrotask(()=>this.#i&&this.isConnected&&this.#m())}#m(){if(this.#i=!1,this.#e?.stop(),this.#e=null,this.#a("controlled",!1))return;this.#t.show({board:M},{caption:"Setting up the board\u2026"});let t=["color","orientation"].find(s=>this.#r(s)&&!O[this.#r(s)]);if(t){let s=`The ${t} attribute must be red or white.`;this.#t.showWarning(s),this.#d("error",{code:"invalid_request",detail:s});return}let e={server:(this.getAttribute("server")??wt).trim().replace(/\/+$/,""),fen:this.getAttribute("fen"),moves:this.getAttribute("moves"),flyingKings:this.#a("flying-kings",!1),color:O[this.#r("color")],level:this.#a("level",!0)?this.#r("level")||"medium":null,warns:()=>this.#a("warnings",!1)};this.#e=new C(e,this.#t,(s,i)=>this.#d(s,i)),this.#e.start(),this.#p()}#p(){let t=O[this.#r("orientation")||this.#r("color")]??this.#e?.color??"red";this.#t.orient(t),this.#c.classList.toggle("numbered",this.#a("numbers",!0)),this.#h.hidden=this.#a("controlled",!1)||!this.#a("controls",!0),this.#s.hidden=!this.#a("hints",!0),this.#s.setAttribute("aria-disabled",!this.#e?.canHint),this.#n.setAttribute("aria-disabled",!this.#e?.canUndo)}#d(t,e){this.#p(),this.dispatchEvent(new CustomEvent(`checkers-${t}`,{detail:e,bubbles:!0,composed:!0}))}};customElements.get("checkers-board")||customElements.define("checkers-board",_);})();
