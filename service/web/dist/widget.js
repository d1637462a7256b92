(()=>{function P(i,t,e){for(let[s,o]of Object.entries(t))typeof o=="function"?i.addEventListener(s.replace(/^on/,""),o):o!==!1&&o!=null&&i.setAttribute(s,o===!0?"":o);return y(i,...e),i}function y(i,...t){i.replaceChildren(...t.flat().filter(e=>e!==!1&&e!=null))}function c(i,t={},...e){return P(document.createElement(i),t,e)}function d(i,t={},...e){return P(document.createElementNS("http://www.w3.org/2000/svg",i),t,e)}function w(i,t,e={}){return c("button",{type:"button",onclick:t,...e},i)}var v=Array.from({length:32},(i,t)=>t+1);function u(i,t){let e=t==="red"?32-i:i-1,s=Math.floor(e/4);return{x:2*(e%4)+(s%2?0:1),y:s}}function R(i,t,e){return v.find(s=>{let o=u(s,e);return o.x===i&&o.y===t})}function f(i,{x:t,y:e}){i.style.setProperty("--x",t),i.style.setProperty("--y",e)}var X=.36,Z=.2;function D(i,t,e){let s=e/Math.hypot(t.x-i.x,t.y-i.y);return{x:i.x+(t.x-i.x)*s,y:i.y+(t.y-i.y)*s}}function U(i,t,e){let s=i.map(l=>u(l,e)).map(({x:l,y:m})=>({x:l+.5,y:m+.5})),o=s.at(-1),n=D(o,s.at(-2),X),r=[D(s[0],s[1],Z),...s.slice(1,-1),n],a={x:(o.y-n.y)*.65,y:(n.x-o.x)*.65},h=[o,...[1,-1].map(l=>({x:n.x+l*a.x,y:n.y+l*a.y}))],p=l=>l.map(({x:m,y:q})=>`${m.toFixed(3)},${q.toFixed(3)}`).join(" ");return d("g",{class:`arrow ${t}`,"data-path":i.join(" ")},d("polyline",{points:p(r)}),d("polygon",{points:p(h)}))}var g=i=>i[0].toUpperCase()+i.slice(1),tt=i=>i==="red"?"white":"red",H=i=>i.must_capture?"You must capture.":"Your move.";function et({winner:i,reason:t}){let e=g(tt(i));return{no_pieces:`${e} has no pieces left.`,no_moves:`${e} has no move left.`,resigned:`${e} resigned.`,abandoned:i?`${e} ran out of time too often.`:"Both players left.",repetition:"The same position came up three times.",forty_moves:"Forty moves passed with no capture or crowning.",agreed:"Both sides agreed."}[t]??""}function j(i){return`${i.winner?`${g(i.winner)} wins.`:"Draw."} ${et(i)}`.trim()}function B(i,t){if(i.result)return j(i.result);if(!i.turn)return"";let e=`${g(i.turn)} to move.`;return t&&i.must_capture?`${e} You must capture.`:e}function I({move:i,reasons:t}){let e=t[0]?.text??"";return e.startsWith(i.notation)?`Hint: ${e}`:`Hint: ${i.notation}. ${e}`.trim()}function N(i){return c("span",{},i.split(/(\d+-\d+)/).map((t,e)=>e%2?c("b",{},t):t))}var b=class{from=null;candidates=[];ambiguous=!1;#t=0;constructor(t=[]){this.moves=t}canMove(t){return this.moves.some(e=>e.path[0]===t)}select(t){this.candidates=this.moves.filter(e=>e.path[0]===t),this.from=this.candidates.length?t:null,this.ambiguous=!1,this.#t=0}get remainingSquares(){return this.candidates.flatMap(t=>t.path.slice(this.#t+1))}advance(t){let e=n=>n.path[this.#t+1]===t,s=this.candidates.filter(n=>e(n)||n.path.at(-1)===t),o=this.candidates.filter(n=>n.path.includes(t,this.#t+1));return this.candidates=s.length?s:o,this.candidates.length===1?this.candidates[0]:(this.candidates.every(e)&&this.#t++,this.ambiguous=!0,null)}};var st=190,it="M3 17 1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L21 17zM3 19h18v2.5H3z",M=".".repeat(32),S=i=>({r:"red",w:"white"})[i.toLowerCase()],T=i=>i==="R"||i==="W";function $(i,t){let e=[...i],s=e[t.path[0]-1];for(let o of[t.path[0],...t.captures])e[o-1]=".";return e[t.path.at(-1)-1]=t.crowns?s.toUpperCase():s,e.join("")}var k=class{node=c("div",{class:"pieces"});board=M;#t=new Map;#s="red";orient(t){this.#s=t;for(let e of this.#t.keys())this.drop(e)}set(t){for(let e of v){let s=t[e-1];s!==this.board[e-1]&&(this.#t.get(e)?.remove(),this.#t.delete(e),s!=="."&&this.#n(e,s))}this.board=t}async play(t,{dragged:e=!1}={}){let s=this.#t.get(t.path[0]),o=t.captures.map(r=>this.#t.get(r)),n=document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;s.classList.remove("held"),s.classList.add("moving");for(let[r,a]of t.path.slice(1).entries())f(s,u(a,this.#s)),o[r]?.classList.add("taken"),!n&&!e&&await new Promise(h=>setTimeout(h,st));s.classList.remove("moving"),t.crowns&&s.classList.add("king");for(let r of o)r?.remove();for(let r of[t.path[0],...t.captures])this.#t.delete(r);this.#t.set(t.path.at(-1),s),this.board=$(this.board,t)}hold(t,{x:e,y:s}){let o=this.#t.get(t);o.classList.add("held"),f(o,{x:e-.5,y:s-.5})}drop(t){let e=this.#t.get(t);e&&(e.classList.remove("held"),f(e,u(t,this.#s)))}#n(t,e){let s=d("svg",{viewBox:"0 0 24 24"},d("path",{d:it})),o=c("div",{class:`piece ${S(e)}`},c("div",{class:"disc"},s));o.classList.toggle("king",T(e)),f(o,u(t,this.#s)),this.#t.set(t,o),this.node.append(o)}};var ot=.2,nt=600,Y={ArrowLeft:-1,ArrowRight:1,ArrowUp:-4,ArrowDown:4},A=class{node=c("div",{class:"squares",role:"group","aria-label":"Checkers board"});#t=new Map;#s="red";#n;#r=null;#h=-1/0;constructor(t){this.#n=t;for(let e of v){let s={type:"button","data-square":e,tabindex:e===11?0:-1,onclick:o=>this.#c(o,e),onpointerdown:o=>this.#i(o,e),onkeydown:o=>this.#l(o,e),onfocus:()=>this.#t.forEach((o,n)=>o.tabIndex=n===e?0:-1)};this.#t.set(e,c("button",s,c("span",{},String(e))))}this.node.append(...this.#t.values()),this.node.addEventListener("pointermove",e=>this.#o(e)),this.node.addEventListener("pointerup",e=>this.#a(e)),this.node.addEventListener("pointercancel",e=>this.#a(e))}orient(t){this.#s=t,this.#t.forEach((e,s)=>f(e,u(s,t)))}mark(t){for(let[e,s]of this.#t){let{label:o,marks:n}=t(e);s.setAttribute("aria-label",o);for(let[r,a]of Object.entries(n))s.classList.toggle(r,a)}}focus(t){this.#t.get(t)?.focus({preventScroll:!0})}cancelDrag(){let t=this.#r;this.#r=null,t?.dragging&&this.#n.endDrag(t.square,void 0)}#e(t){let e=this.node.getBoundingClientRect();return{x:8*(t.clientX-e.left)/e.width,y:8*(t.clientY-e.top)/e.height}}#i(t,e){!t.isPrimary||t.button!==0||(this.cancelDrag(),this.#h=-1/0,this.#r={square:e,start:this.#e(t),dragging:!1})}#o(t){let e=this.#r;if(!e||!t.isPrimary)return;if(!t.buttons)return this.cancelDrag();let s=this.#e(t);if(!e.dragging){if(Math.hypot(s.x-e.start.x,s.y-e.start.y)<ot)return;if(!this.#n.select(e.square))return this.cancelDrag();e.dragging=!0,this.node.setPointerCapture(t.pointerId)}let o=n=>Math.min(Math.max(n,.3),7.7);this.#n.dragTo(e.square,{x:o(s.x),y:o(s.y)})}#a(t){if(!t.isPrimary)return;let e=this.#r;if(t.type==="pointercancel"||!e)return this.cancelDrag();if(this.#r=null,this.#h=t.timeStamp,!e.dragging)return this.#n.tap(e.square);let{x:s,y:o}=this.#e(t);this.#n.endDrag(e.square,R(Math.floor(s),Math.floor(o),this.#s))}#c(t,e){(!t.detail||t.timeStamp-this.#h>nt)&&this.#n.tap(e)}#l(t,e){t.key==="Escape"&&this.#n.cancel(),t.key in Y&&(t.preventDefault(),this.focus(e+Y[t.key]*(this.#s==="red"?-1:1)))}};var E=class{#t=new k;#s=new A(this);#n=d("svg",{class:"arrows",viewBox:"0 0 8 8","aria-hidden":"true"});#r=c("p",{class:"caption",part:"caption",role:"status"});#h=c("div",{class:"choices",role:"group","aria-label":"Captures to choose from"});#e=new b;#i=null;#o={position:{},lastMove:null,arrows:[],caption:""};#a=null;#c=null;#l=Promise.resolve();#u;constructor(t){this.#u=t;let e=[this.#s.node,this.#t.node,this.#n];this.nodes=[c("div",{class:"board",part:"board"},e),this.#r,this.#h],this.orient("red")}orient(t){t!==this.#i&&(this.#i=t,this.#s.orient(t),this.#t.orient(t),this.#f())}show(t,{movable:e=!1,lastMove:s=t.last_move,arrows:o=[],caption:n}={}){let r=e?t.legal_moves:[],a={position:t,lastMove:s,arrows:o,caption:n??B(t,e)};return this.#d(async()=>{let h=t.board===this.#t.board&&String(r.map(W))===this.#p;h||(this.#k(),s&&this.#m(s,t.board)&&await this.#t.play(s),this.#t.set(t.board),this.#e=new b(r));let p=a.caption!==this.#o.caption;this.#o=a,(!h||p||!e)&&this.#g(),this.#f()})}showHint(t){return this.#d(()=>{t.fen!==this.#o.position.fen||this.#t.board!==this.#o.position.board||(this.#a=t,this.#e.select(null),this.#g(),this.#f())})}showWarning(t){return this.#d(()=>t===null?this.#g():this.#w(t,"warning"))}tap(t){this.#e.moves.length&&(this.#e.remainingSquares.includes(t)?this.#v(t,!1):(t===this.#e.from||!this.select(t))&&this.#b(t))}select(t){return this.#e.canMove(t)?(this.#e.select(t),this.#g(),this.#f(),!0):(this.#y(t)&&this.#b(t),!1)}dragTo(t,e){this.#t.hold(t,e)}endDrag(t,e){e!==t&&this.#e.remainingSquares.includes(e)&&this.#v(e,!0)||this.#t.drop(t)}cancel(){this.#s.cancelDrag(),this.#b(null)}get#p(){return String(this.#e.moves.map(W))}#d(t){return this.#l=this.#l.then(t).catch(reportError),this.#l}#m(t,e){let s=this.#t.board;return s!==e&&s[t.path[0]-1]!=="."&&$(s,t)===e}#y(t){return this.#e.moves.length>0&&S(this.#t.board[t-1])===this.#o.position.turn}#b(t){if(this.#e.select(null),this.#g(),t&&this.#y(t)&&!this.#e.canMove(t)){let s=`You must capture when you can. Jump with the piece on ${[...new Set(this.#e.moves.map(o=>o.path[0]))].join(" or ")}.`;this.#w(this.#o.position.must_capture?s:`The piece on ${t} has no move.`,"warning")}this.#f()}#v(t,e){let s=this.#e.advance(t);return s?this.#x(s,e&&t===s.path.at(-1)):(this.#w("Choose which way to capture.","warning"),this.#f()),!!s}#x(t,e){this.#h.matches(":focus-within")&&this.#s.focus(t.path.at(-1)),this.#o={...this.#o,lastMove:t,caption:`You played ${t.notation}.`},this.#k(),this.#g(),this.#d(async()=>{await this.#t.play(t,{dragged:e}),this.#f()}),this.#u(t)}#k(){this.#e=new b,this.#a=null,this.#s.cancelDrag(),this.#f()}#g(){let t=this.#a;t?this.#w(I(t),"hint"):this.#w(this.#o.caption,"")}#w(t,e){this.#r.textContent!==t&&y(this.#r,N(t)),this.#r.className=`caption ${e}`}#f(){let{candidates:t,ambiguous:e,from:s,remainingSquares:o}=this.#e,{position:n,lastMove:r}=this.#o;this.#s.mark(a=>{let h=this.#t.board[a-1],p=this.#e.canMove(a),l=t.some(V=>V.path.at(-1)===a),m={movable:p,target:l,selected:a===s,waypoint:!l&&o.includes(a),forced:p&&n.must_capture&&s===null,last:!!r?.path.includes(a)},q=h==="."?"empty":`${S(h)} ${T(h)?"king":"man"}`,x="";return m.selected?x=", selected":o.includes(a)?x=", move here":p&&(x=", can move"),{label:`${a}, ${q}${x}`,marks:m}}),this.#c=null,y(this.#h,e&&t.map(a=>this.#A(a))),this.#S()}#A(t){let e=o=>()=>{this.#c=o,this.#S()},s={onpointerenter:e(t),onfocus:e(t),onpointerleave:e(null)};return w(t.notation,()=>this.#x(t,!1),{part:"button",...s})}#S(){let{lastMove:t,arrows:e}=this.#o,s=this.#c?[this.#c]:this.#e.candidates.filter(F),n=[...t&&F(t)&&this.#e.from===null&&!this.#a?[{path:t.path,kind:"trail"}]:[],...e,...this.#a?[{path:this.#a.move.path,kind:"hint"}]:[],...s.map(({path:r})=>({path:r,kind:"route"}))];y(this.#n,n.map(({path:r,kind:a})=>U(r,a,this.#i)))}},W=i=>i.path.join(" "),F=i=>i.path.length>2;var rt=[429,502,503,504],at=400,ct=8e3,ht="Connection lost. Trying again\u2026",L=class extends Error{constructor(t){super(t.detail),this.problem=t,this.code=t.code}};function lt(i,t){return new Promise(e=>{let s=new AbortController,o=()=>{s.abort(),clearTimeout(n),e()},n=setTimeout(o,i);addEventListener("online",o,{signal:s.signal}),t?.addEventListener("abort",o,{signal:s.signal})})}async function dt(i,t,e,s){let o=new AbortController,n=()=>o.abort(),r=setTimeout(n,s);e?.addEventListener("abort",n,{signal:o.signal}),addEventListener("offline",n,{signal:o.signal});try{let a=await fetch(i,{...t,signal:o.signal}),h=a.headers.get("Content-Type")?.includes("json");return a.status===200&&!h?null:{response:a,body:h&&a.status!==204?await a.json():null}}catch{return null}finally{clearTimeout(r),n()}}async function z(i,{signal:t,timeoutMs:e=12e3,onRetry:s,...o}={}){let n=0;try{for(;;n++){t?.throwIfAborted();let r=await dt(typeof i=="function"?i(n>0):i,o,t,e);if(t?.throwIfAborted(),r?.response.ok)return r.body;if(r&&!rt.includes(r.response.status))throw new L({detail:`The service answered ${r.response.status}.`,...r.body});s?.(r?.body?.detail??ht);let a=1e3*Number(r?.response.headers.get("Retry-After")),h=Math.min(at*2**n,ct)*(.5+Math.random()/2);await lt(a||h,t)}}finally{n&&s?.(null)}}var C=class{#t=[];#s=new AbortController;#n=null;#r;#h;#e;constructor(t,e,s){this.#r=t,this.#h=e,this.#e=s}get position(){return this.#t.at(-1)?.position??null}get color(){return this.#n}get canHint(){return!!this.position&&this.#o(this.position)}get canUndo(){return this.#i>=0}start(){return this.#a(async t=>{let{fen:e,moves:s,flyingKings:o,color:n}=this.#r,r=await this.#d("",{fen:e,moves:s,flying_kings:o},t);this.#n=n??r.turn,this.#t=[{position:r,lastMove:null}],this.#p(),this.#e("ready",{position:r}),await this.#l(t)})}play(t){return this.#a(async e=>{await this.#u(t,"player",e),await this.#l(e)})}async hint(){if(!this.canHint)return;let{signal:t}=this.#s;try{let e=await this.#d("/hint",this.position.resume,t);this.#h.showHint(e),this.#e("hint",{hint:e})}catch(e){t.aborted||this.#c(e)}}undo(){this.canUndo&&this.#a(()=>{this.#t.length=this.#i+1,this.#p(),this.#e("undo",{position:this.position})})}stop(){this.#s.abort()}get#i(){return this.#t.slice(0,-1).findLastIndex(({position:t})=>this.#o(t))}#o(t){return!t.result&&(!this.#r.level||t.turn===this.#n)}async#a(t){this.stop();let{signal:e}=this.#s=new AbortController;try{await t(e)}catch(s){if(e.aborted)return;this.position&&this.#p(),this.#c(s)}}#c(t){let s=Object.values(t.problem?.errors??{}).flat().filter(o=>typeof o=="string"&&!t.message.includes(o));this.#h.showWarning([t.message,...s].join(" ")),this.#e("error",{code:t.code,detail:t.message})}async#l(t){if(this.position.result||this.#o(this.position))return;let e=Math.floor(Math.random()*2**31),{move:s}=await this.#d("/hint",{...this.position.resume,level:this.#r.level,seed:e},t);await this.#u(s,"computer",t)}async#u(t,e,s){let{resume:o,turn:n}=this.position,r=await this.#d("",{...o,moves:[...o.moves,t.notation]},s);this.#t.push({position:r,lastMove:{...t,color:n,source:e}}),this.#p(),this.#e("move",{move:t,color:n,source:e,position:r}),r.result&&this.#e("result",{...r.result,position:r})}#p(){let{position:t,lastMove:e}=this.#t.at(-1),s=this.#o(t),o;if(this.#r.level&&!t.result){let n=e?`${g(e.color)} played ${e.notation}. `:"";o=s?n+H(t):`${g(t.turn)} is thinking\u2026`}this.#h.show(t,{movable:s,lastMove:e,caption:o})}#d(t,e,s){let o=Object.entries(e).filter(([,r])=>r!=null&&String(r)!==""),n=`${this.#r.server}/v1/position${t}?${new URLSearchParams(o)}`;return z(n,{signal:s,onRetry:r=>s.aborted||this.#h.showWarning(r)})}};var K=`:host {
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
`;var G=`.board {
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
`;var ft=document.currentScript??document.querySelector('script[src$="/widget.js"]'),gt=new URL(".",ft?.src||location.origin).href,J=["fen","moves","level","color","flying-kings","server","controlled"],mt=["orientation","hints","controls","numbers"],wt=["off","false","no","none","0"],O={red:"red",black:"red",white:"white"},Q=new CSSStyleSheet;Q.replaceSync(K+G);var _=class extends HTMLElement{static observedAttributes=[...J,...mt];#t=new E(t=>this.#i?this.#i.play(t):this.#m("pick",{move:t}));#s=w("Hint",()=>this.hint(),{part:"button",class:"gold"});#n=w("Undo",()=>this.undo(),{part:"button"});#r=w("New game",()=>this.reset(),{part:"button"});#h=c("div",{class:"controls",part:"controls"},this.#s,this.#n,this.#r);#e=c("div",{class:"frame",part:"frame"},this.#t.nodes,this.#h);#i=null;#o=null;#a=!0;constructor(){super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[Q],t.append(this.#e)}connectedCallback(){this.#u()}disconnectedCallback(){queueMicrotask(()=>{this.isConnected||(this.#i?.stop(),this.#a=!0)})}attributeChangedCallback(t,e,s){e!==s&&(J.includes(t)&&(this.#a=!0),this.#u())}get position(){return this.#i?this.#i.position:this.#o}hint(){this.#i?.hint()}undo(){this.#i?.undo()}reset(){this.#a=!0,this.#u()}show(t,e){return this.#o=t,this.#t.show(t,e)}showHint(t){return this.#t.showHint(t)}#c(t){return this.getAttribute(t)?.trim().toLowerCase()}#l(t,e){return this.hasAttribute(t)?!wt.includes(this.#c(t)):e}#u(){this.#d(),queueMicrotask(()=>this.#a&&this.isConnected&&this.#p())}#p(){if(this.#a=!1,this.#i?.stop(),this.#i=null,this.#l("controlled",!1))return;this.#t.show({board:M},{caption:"Setting up the board\u2026"});let t=["color","orientation"].find(s=>this.#c(s)&&!O[this.#c(s)]);if(t){let s=`The ${t} attribute must be red or white.`;this.#t.showWarning(s),this.#m("error",{code:"invalid_request",detail:s});return}let e={server:(this.getAttribute("server")??gt).trim().replace(/\/+$/,""),fen:this.getAttribute("fen"),moves:this.getAttribute("moves"),flyingKings:this.#l("flying-kings",!1),color:O[this.#c("color")],level:this.#l("level",!0)?this.#c("level")||"medium":null};this.#i=new C(e,this.#t,(s,o)=>this.#m(s,o)),this.#i.start(),this.#d()}#d(){let t=O[this.#c("orientation")||this.#c("color")]??this.#i?.color??"red";this.#t.orient(t),this.#e.classList.toggle("numbered",this.#l("numbers",!0)),this.#h.hidden=this.#l("controlled",!1)||!this.#l("controls",!0),this.#s.hidden=!this.#l("hints",!0),this.#s.setAttribute("aria-disabled",!this.#i?.canHint),this.#n.setAttribute("aria-disabled",!this.#i?.canUndo)}#m(t,e){this.#d(),this.dispatchEvent(new CustomEvent(`checkers-${t}`,{detail:e,bubbles:!0,composed:!0}))}};customElements.get("checkers-board")||customElements.define("checkers-board",_);})();
