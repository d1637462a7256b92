(()=>{var B=new WeakMap;function St(i){B.get(i.currentTarget)[i.type]?.(i)}function J(i,t){B.set(i,t);for(let e of Object.keys(t))i.addEventListener(e,St)}function Q(i,t,e){let s={};for(let[n,o]of Object.entries(t))typeof o=="function"?s[n.replace(/^on/,"")]=o:o!==!1&&o!=null&&i.setAttribute(n,o===!0?"":o);return J(i,s),k(i,...e),i}function Z(i){return i.flat(1/0).map(t=>t instanceof Node?t:new Text(t===!1?"":t??""))}function k(i,...t){i.replaceChildren(...Z(t))}function T(i,...t){let e=Z(t);for(let[s,n]of e.entries()){let o=i.childNodes[s];o?o.nodeName!==n.nodeName||o.dataset?.key!==n.dataset?.key?o.replaceWith(n):o instanceof Element?_t(o,n):o.data!==n.data&&(o.data=n.data):i.append(n)}for(;i.childNodes.length>e.length;)i.lastChild.remove()}function _t(i,t){for(let e of i.getAttributeNames())t.hasAttribute(e)||i.removeAttribute(e);for(let{name:e,value:s}of t.attributes)i.getAttribute(e)!==s&&i.setAttribute(e,s);J(i,B.get(t)),T(i,...t.childNodes)}function u(i,t={},...e){return Q(document.createElement(i),t,e)}function g(i,t={},...e){return Q(document.createElementNS("http://www.w3.org/2000/svg",i),t,e)}function W(i,t,e={}){return u("button",{type:"button",onclick:t,...e},i)}var At=500,O=class{#t=0;#e=null;#s;#i;constructor(t){this.#i=t}get ready(){return!this.#t&&this.#e===null}settle(){clearTimeout(this.#e),this.#e=setTimeout(()=>{this.#e=null,this.#i()},At)}mean(t){this.#s!==void 0&&this.#s!==t&&this.settle(),this.#s=t}async during(t){this.#t++;try{let e=t();this.#i(),await e}finally{this.#t--,this.#i()}}press(t){this.ready&&(this.settle(),this.during(t))}button(t,e,{enabled:s=!0,...n}={}){return u("button",{type:"button",onclick:()=>s&&this.press(e),...this.#n(t,s),...n},t)}link(t,e,s={}){return u("a",{href:e,onclick:o=>this.ready||o.preventDefault(),class:"button",...this.#n(t,!0),...s},t)}#n(t,e){return{"data-key":t,...Et(e,this.ready)}}};function Et(i,t=!0){return{"data-unavailable":!i,"aria-disabled":String(!i||!t)}}var y=Array.from({length:32},(i,t)=>t+1);function w(i,t){let e=t==="red"?32-i:i-1,s=Math.floor(e/4);return{x:2*(e%4)+(s%2?0:1),y:s}}function X(i,t,e){return y.find(s=>{let n=w(s,e);return n.x===i&&n.y===t})}function b(i,{x:t,y:e}){i.style.setProperty("--x",t),i.style.setProperty("--y",e)}var f=".".repeat(32),S=i=>({r:"red",w:"white"})[i.toLowerCase()],$=i=>i==="R"||i==="W";function M(i,t){let e=[...i],s=e[t.path[0]-1];for(let n of[t.path[0],...t.captures])e[n-1]=".";return e[t.path.at(-1)-1]=t.crowns?s.toUpperCase():s,e.join("")}var Ot=i=>String(i.flying_kings)==="true"?{flying_kings:!0}:{};var tt=["flying-kings"],et=i=>Ot({flying_kings:i("flying-kings")});var p=i=>i[0].toUpperCase()+i.slice(1),L=i=>i==="red"?"white":"red",C=i=>i.must_capture?"You must capture.":"Your move.",$t=({winner:i,reason:t})=>!i&&t==="abandoned";function st({winner:i,reason:t}){let e=p(L(i));return{no_pieces:`${e} has no pieces left.`,no_moves:`${e} has no move left.`,resigned:`${e} resigned.`,abandoned:i?`${e} ran out of time too often.`:"The game was abandoned.",repetition:"The same position came up three times.",forty_moves:"Forty moves passed with no capture or crowning.",agreed:"Both sides agreed."}[t]??""}function it(i){return $t(i)?`No result. ${st(i)}`:`${i.winner?`${p(i.winner)} wins.`:"Draw."} ${st(i)}`.trim()}var v=i=>i.map(({text:t})=>t).join(" "),nt=({turn:i,goal:t})=>`${p(i)} to play and ${t}.`,R="Looking for the best move\u2026",F=["beginner","easy","casual","medium","strong","hard","expert"];var K=["fen","moves","level","color","puzzle","server","controlled",...tt],ot=["orientation","hints","controls","numbers","warnings"],Mt=["off","false","no","none","0"],Y=new Map(Object.entries({red:"red",black:"red",white:"white"})),Lt=document.currentScript??document.querySelector('script[src$="/widget.js"]'),Ct=new URL(".",Lt?.src||location.origin).href;function _(i){let t=a=>i.getAttribute(a)?.trim(),e=a=>t(a)?.toLowerCase(),s=(a,c)=>i.hasAttribute(a)?!Mt.includes(e(a)):c,n=s("level",!0)?e("level")||"medium":null,o=["color","orientation"].find(a=>e(a)&&!Y.has(e(a)));return{fault:[o&&`The ${o} attribute must be red or white.`,n&&!F.includes(n)&&`The level attribute must be ${F.join(", ")} or off.`].find(Boolean),server:(t("server")??Ct).replace(/\/+$/,""),fen:t("fen"),moves:t("moves"),level:n,color:Y.get(e("color")),rules:et(s),puzzle:i.hasAttribute("puzzle")&&(["","daily"].includes(e("puzzle"))?"daily":t("puzzle")),controlled:s("controlled",!1),orientation:Y.get(e("orientation")),hints:s("hints",!0),controls:s("controls",!0),numbers:s("numbers",!0),warnings:s("warnings",!1)}}var Rt=.36,qt=.2;function rt(i,t,e){let s=e/Math.hypot(t.x-i.x,t.y-i.y);return{x:i.x+(t.x-i.x)*s,y:i.y+(t.y-i.y)*s}}function at(i,t,e){let s=i.map(h=>w(h,e)).map(({x:h,y:d})=>({x:h+.5,y:d+.5})),n=s.at(-1),o=rt(n,s.at(-2),Rt),r=[rt(s[0],s[1],qt),...s.slice(1,-1),o],a={x:(n.y-o.y)*.65,y:(o.x-n.x)*.65},c=[n,...[1,-1].map(h=>({x:o.x+h*a.x,y:o.y+h*a.y}))],l=h=>h.map(({x:d,y:m})=>`${d.toFixed(3)},${m.toFixed(3)}`).join(" ");return g("g",{class:`arrow ${t}`,"data-path":i.join(" ")},g("polyline",{points:l(r)}),g("polygon",{points:l(c)}))}function ct(i,t){if(i.result)return it(i.result);if(!i.turn)return"";let e=`${p(i.turn)} to move.`;return t&&i.must_capture?`${e} You must capture.`:e}function ht({move:i,reasons:t}){let e=v(t);return e.startsWith(i.notation)?`Hint: ${e}`:`Hint: ${i.notation}. ${e}`.trim()}var lt=i=>i.flatMap(({squares:t})=>t??[]);function ut(i){return u("span",{},i.split(/(\d+-\d+)/).map((t,e)=>e%2?u("b",{},t):t))}var x=class{from=null;candidates=[];ambiguous=!1;#t=0;constructor(t=[]){this.moves=t}canMove(t){return this.moves.some(e=>e.path[0]===t)}select(t){this.candidates=this.moves.filter(e=>e.path[0]===t),this.from=this.candidates.length?t:null,this.ambiguous=!1,this.#t=0}get remainingSquares(){return this.candidates.flatMap(t=>t.path.slice(this.#t+1))}advance(t){let e=o=>o.path[this.#t+1]===t,s=this.candidates.filter(o=>e(o)||o.path.at(-1)===t),n=this.candidates.filter(o=>o.path.includes(t,this.#t+1));return this.candidates=s.length?s:n,this.candidates.length===1?this.candidates[0]:(this.candidates.every(e)&&this.#t++,this.ambiguous=!0,null)}};var Pt=190,Ut="M3 17 1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L21 17zM3 19h18v2.5H3z",q=class{node=u("div",{class:"pieces"});board=f;#t=new Map;#e="red";orient(t){this.#e=t;for(let e of this.#t.keys())this.drop(e)}set(t){for(let e of y){let s=t[e-1];s!==this.board[e-1]&&(this.#t.get(e)?.remove(),this.#t.delete(e),s!=="."&&this.#s(e,s))}this.board=t}async play(t,{dragged:e=!1}={}){let s=this.#t.get(t.path[0]),n=t.captures.map(r=>this.#t.get(r)),o=document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;s.classList.remove("held"),s.classList.add("moving");for(let[r,a]of t.path.slice(1).entries())b(s,w(a,this.#e)),n[r]?.classList.add("taken"),!o&&!e&&await new Promise(c=>setTimeout(c,Pt));s.classList.remove("moving"),t.crowns&&s.classList.add("king");for(let r of n)r?.remove();for(let r of[t.path[0],...t.captures])this.#t.delete(r);this.#t.set(t.path.at(-1),s),this.board=M(this.board,t)}hold(t,{x:e,y:s}){let n=this.#t.get(t);n.classList.add("held"),b(n,{x:e-.5,y:s-.5})}drop(t){let e=this.#t.get(t);e&&(e.classList.remove("held"),b(e,w(t,this.#e)))}#s(t,e){let s=g("svg",{viewBox:"0 0 24 24"},g("path",{d:Ut})),n=u("div",{class:`piece ${S(e)}`},u("div",{class:"disc"},s));n.classList.toggle("king",$(e)),b(n,w(t,this.#e)),this.#t.set(t,n),this.node.append(n)}};var It=.2,zt=600,dt=11,pt={ArrowLeft:-1,ArrowRight:1,ArrowUp:-4,ArrowDown:4},P=class{node=u("div",{class:"squares",role:"group","aria-label":"Checkers board"});#t=new Map;#e="red";#s;#i=null;#n=-1/0;constructor(t){this.#s=t;for(let e of y){let s={type:"button","data-square":e,tabindex:e===dt?0:-1,onclick:n=>this.#l(n,e),onpointerdown:n=>this.#o(n,e),onkeydown:n=>this.#h(n,e),onfocus:()=>this.#t.forEach((n,o)=>n.tabIndex=o===e?0:-1)};this.#t.set(e,u("button",s,u("span",{},String(e))))}this.node.append(...this.#t.values()),this.node.addEventListener("pointermove",e=>this.#c(e)),this.node.addEventListener("pointerup",e=>this.#r(e)),this.node.addEventListener("pointercancel",e=>this.#r(e))}orient(t){this.#e=t,this.#t.forEach((e,s)=>b(e,w(s,t)))}mark(t){for(let[e,s]of this.#t){let{label:n,marks:o}=t(e);s.setAttribute("aria-label",n);for(let[r,a]of Object.entries(o))s.classList.toggle(r,a)}}focus(t=dt){this.#t.get(t)?.focus({preventScroll:!0})}cancelDrag(){let t=this.#i;this.#i=null,t?.dragging&&this.#s.endDrag(t.square,void 0)}#a(t){let e=this.node.getBoundingClientRect();return{x:8*(t.clientX-e.left)/e.width,y:8*(t.clientY-e.top)/e.height}}#o(t,e){!t.isPrimary||t.button!==0||(this.cancelDrag(),this.#n=-1/0,this.#i={square:e,start:this.#a(t),dragging:!1})}#c(t){let e=this.#i;if(!e||!t.isPrimary)return;if(!t.buttons)return this.cancelDrag();let s=this.#a(t);if(!e.dragging){if(Math.hypot(s.x-e.start.x,s.y-e.start.y)<It)return;if(!this.#s.select(e.square))return this.cancelDrag();e.dragging=!0,this.node.setPointerCapture(t.pointerId)}let n=o=>Math.min(Math.max(o,.3),7.7);this.#s.dragTo(e.square,{x:n(s.x),y:n(s.y)})}#r(t){if(!t.isPrimary)return;let e=this.#i;if(t.type==="pointercancel"||!e)return this.cancelDrag();if(this.#i=null,this.#n=t.timeStamp,!e.dragging)return this.#s.tap(e.square);let{x:s,y:n}=this.#a(t);this.#s.endDrag(e.square,X(Math.floor(s),Math.floor(n),this.#e))}#l(t,e){(!t.detail||t.timeStamp-this.#n>zt)&&this.#s.tap(e)}#h(t,e){t.key==="Escape"&&this.#s.cancel(),t.key in pt&&(t.preventDefault(),this.focus(e+pt[t.key]*(this.#e==="red"?-1:1)))}};var Nt=3,U=class{#t=new q;#e=new P(this);#s=g("svg",{class:"arrows",viewBox:"0 0 8 8","aria-hidden":"true"});#i=u("p",{class:"caption",part:"caption",role:"status"});#n=u("div",{class:"choices",role:"group","aria-label":"Captures to choose from"});#a=u("div",{class:"choices",part:"answers",role:"group","aria-label":"What to do next"});#o=new x;#c=null;#r={position:{},lastMove:null,arrows:[],lit:[],answers:{},caption:""};#l=null;#h=null;#d=null;#u=Promise.resolve();#f=0;#p;#g;constructor(t,e){this.#p=t,this.#g=e;let s=[this.#e.node,this.#t.node,this.#s];this.nodes=[u("div",{class:"board",part:"board"},s),this.#i,this.#n,this.#a],this.orient("red")}orient(t){t!==this.#c&&(this.#c=t,this.#e.orient(t),this.#t.orient(t),this.#m())}show(t,{movable:e=!1,lastMove:s=t.last_move,arrows:n=[],lit:o=[],answers:r={},caption:a}={}){let c=e?t.legal_moves:[],l={position:t,lastMove:s,arrows:n,lit:o,answers:r,caption:a??ct(t,e)};return this.#y(async()=>{let h=t.board===this.#t.board&&String(c.map(ft))===this.#v;h||(this.#_(),s&&this.#f<=Nt&&this.#E(s,t.board)&&await this.#t.play(s),this.#t.set(t.board),this.#o=new x(c));let d=a!=null||l.caption!==this.#r.caption;this.#r=l,d&&(this.#h=null),(!h||d||!e)&&this.#w(),this.#m()})}showHint(t){return this.#y(()=>{t.fen!==this.#r.position.fen||this.#t.board!==this.#r.position.board||(this.#l=t,this.#h=ht(t),this.#o.select(null),this.#w(),this.#m())})}showWarning(t){return this.#y(()=>t===null?this.#w():this.#b(t,"warning"))}tap(t){if(!this.#o.moves.length)return this.#g(t);this.#o.remainingSquares.includes(t)?this.#T(t,!1):(t===this.#o.from||!this.select(t))&&this.#x(t)}select(t){return this.#o.canMove(t)?(this.#o.select(t),this.#w(),this.#m(),!0):(this.#k(t)&&this.#x(t),!1)}dragTo(t,e){this.#t.hold(t,e)}endDrag(t,e){e!==t&&this.#o.remainingSquares.includes(e)&&this.#T(e,!0)||this.#t.drop(t)}cancel(){this.#e.cancelDrag(),this.#x(null)}get#v(){return String(this.#o.moves.map(ft))}#y(t){return this.#f++,this.#u=this.#u.then(t).catch(reportError).finally(()=>this.#f--),this.#u}#E(t,e){let s=this.#t.board;return s!==e&&s[t.path[0]-1]!=="."&&M(s,t)===e}#k(t){return this.#o.moves.length>0&&S(this.#t.board[t-1])===this.#r.position.turn}#x(t){if(this.#o.select(null),this.#w(),t&&this.#k(t)&&!this.#o.canMove(t)){let s=`You must capture when you can. Jump with the piece on ${[...new Set(this.#o.moves.map(n=>n.path[0]))].join(" or ")}.`;this.#b(this.#r.position.must_capture?s:`The piece on ${t} has no move.`,"warning")}this.#m()}#T(t,e){let s=this.#o.advance(t);return s?this.#S(s,e&&t===s.path.at(-1)):(this.#b("Choose which way to capture.","warning"),this.#m()),!!s}#S(t,e){this.#n.matches(":focus-within")&&this.#e.focus(t.path.at(-1)),this.#r={...this.#r,lastMove:t,caption:`You played ${t.notation}.`},this.#_(),this.#w(),this.#y(async()=>{await this.#t.play(t,{dragged:e}),this.#m()}),this.#p(t)}#_(){this.#o=new x,this.#l=this.#h=null,this.#e.cancelDrag(),this.#m()}#w(){this.#h?this.#b(this.#h,"hint"):this.#b(this.#r.caption,"")}#b(t,e){this.#i.textContent!==t&&k(this.#i,ut(t)),this.#i.className=`caption ${e}`}#m(){let{candidates:t,ambiguous:e,from:s,remainingSquares:n}=this.#o,{position:o,lastMove:r}=this.#r,a=this.#l?lt(this.#l.reasons):this.#r.lit;this.#e.mark(c=>{let l=this.#t.board[c-1],h=this.#o.canMove(c),d=t.some(Tt=>Tt.path.at(-1)===c),m={movable:h,target:d,selected:c===s,waypoint:!d&&n.includes(c),forced:h&&o.must_capture&&s===null,last:!!r?.path.includes(c),lit:s===null&&a.includes(c)},D=l==="."?"empty":`${S(l)} ${$(l)?"king":"man"}`,E="";return m.selected?E=", selected":n.includes(c)?E=", move here":h&&(E=", can move"),{label:`${c}, ${D}${E}`,marks:m}}),this.#d=null,k(this.#n,e&&t.map(c=>this.#$(c))),this.#O(),this.#A()}#O(){let{answers:t,lastMove:e}=this.#r,s=n=>()=>{this.#e.focus(e?.path[0]),n()};T(this.#a,Object.entries(t).map(([n,o])=>W(n,s(o),{part:"button","data-key":n})))}#$(t){let e=n=>()=>{this.#d=n,this.#A()},s={onpointerenter:e(t),onfocus:e(t),onpointerleave:e(null)};return W(t.notation,()=>this.#S(t,!1),{part:"button",...s})}#A(){let{lastMove:t,arrows:e}=this.#r,s=this.#d?[this.#d]:this.#o.candidates.filter(mt),o=[...t&&mt(t)&&this.#o.from===null&&!this.#l?[{path:t.path,kind:"trail"}]:[],...e,...this.#l?[{path:this.#l.move.path,kind:"hint"}]:[],...s.map(({path:r})=>({path:r,kind:"route"}))];k(this.#s,o.map(({path:r,kind:a})=>at(r,a,this.#c)))}},ft=i=>i.path.join(" "),mt=i=>i.path.length>2;var jt=[429,502,503,504],Ht=2,Dt=400,Bt=8e3,Wt=2e3,Ft="Connection lost. Trying again\u2026",Yt="The service is busy. Trying again\u2026",A=class extends Error{constructor(t){super(t.detail),this.problem=t,this.code=t.code}};function gt(i){return String(new URLSearchParams(Object.entries(i).filter(([,t])=>t!=null&&String(t)!=="")))}function I(i,t){return new Promise(e=>{let s=new AbortController,n=()=>{s.abort(),clearTimeout(o),e()},o=setTimeout(n,i);addEventListener("online",n,{signal:s.signal}),t?.addEventListener("abort",n,{signal:s.signal})})}async function Kt(i,t){try{let e=await fetch(i,t);if(e.ok&&t.file)return{response:e,body:await e.blob()};let s=e.headers.get("Content-Type")?.includes("json");return e.status===200&&!s?null:{response:e,body:s&&e.status!==204?await e.json():null}}catch{return null}}function Gt(i,t,e,s,n){let o=new AbortController,r=()=>o.abort(),a=[setTimeout(r,s)];return e?.addEventListener("abort",r,{signal:o.signal}),addEventListener("offline",r,{signal:o.signal}),new Promise(c=>{let l=h=>Kt(i(h),{...t,signal:o.signal}).then(c);l(!1);for(let h=n;h<s;h+=Wt)a.push(setTimeout(()=>l(!0),h))}).finally(()=>{a.forEach(clearTimeout),r()})}async function wt(i,{signal:t,timeoutMs:e=12e3,dueMs:s=1/0,onRetry:n,...o}={}){let r=0,a=0,c=l=>typeof i=="function"?i(l||r>0):i;try{for(;;r++){t?.throwIfAborted();let l=await Gt(c,o,t,e,s);if(t?.throwIfAborted(),l?.response.ok)return l.body;let h=l?.response.status,d=h===500?a++<Ht:jt.includes(h);if(l&&!d)throw new A({detail:`The service answered ${h}.`,...l.body});n?.(l?Yt:Ft);let m=1e3*Number(l?.response.headers.get("Retry-After")),D=Math.min(Dt*2**r,Bt)*(.5+Math.random()/2);await I(m||D,t)}}finally{r&&n?.(null)}}var bt="The game changed just then. Have another look.",Vt={not_found:"That could not be found.",not_your_seat:"You are not playing in this game.",hints_disabled:"Hints and reviews are off until this game ends.",not_your_turn:bt,stale_version:bt,game_over:"That game has ended.",not_allowed_now:"That is no longer possible.",too_large:"That is too long to read."},Jt=["invalid_fen","invalid_pdn","invalid_move","illegal_move","capture_required","incomplete_capture","ambiguous_move"],G=i=>Jt.includes(i.code);function Qt(i){return i.split(/(?<=\.) (?=[A-Z])/).filter(e=>!/[`=]|\w_\w/.test(e)).join(" ")}function z(i,t={}){return i instanceof A||reportError(i),(t[i.code]??(G(i)?Qt(i.message):Vt[i.code]))||"Something went wrong. Please try again."}var N=class{color=null;#t=[];#e;#s;#i;#n;constructor(t,e,s,n){this.#e=t,this.#s=e,this.#i=s,this.#n=n,e.onFailure=o=>this.#d(o)}get position(){return this.#t.findLast(({position:t})=>t)?.position??null}get canHint(){return this.#h(this.#t.at(-1)?.position)}get canUndo(){return this.#a>=0}start(){return this.#i.show({board:f},{caption:"Setting up the board\u2026"}),this.#s.replace(async t=>{let{fen:e,moves:s,rules:n,color:o}=this.#e,r=await this.#s.get("position",{fen:e,moves:s,...n},t);this.color=o??r.turn,this.#t=[{position:r,lastMove:null}],this.#p(),this.#n("ready",{position:r}),await this.#u(t)})}play(t){return this.#s.replace(async e=>{let s=this.#o;await this.#f(t,"player",e);let n=this.#e.warns()&&!this.position.result&&await this.#c(s,t,e);n?this.#r(n):await this.#u(e)})}hint(){this.canHint&&(this.#i.showWarning(R),this.#s.join(async t=>{let e=await this.#s.get("position/hint",this.#o,t);this.#i.showHint(e),this.#n("hint",{hint:e})}))}undo(){this.canUndo&&this.#s.replace(()=>{this.#t.length=this.#a+1,this.#p(),this.#n("undo",{position:this.position})})}get#a(){return this.#t.slice(0,-1).findLastIndex(({position:t})=>this.#h(t))}get#o(){let t=this.#t.findLastIndex(({lastMove:c})=>!c?.captures.length),[e,...s]=this.#t.slice(Math.max(t-1,0)),{fen:n,moves:o,rules:r}=this.#e,a=s.length?e.position.resume:{fen:n,moves:o?[o]:[],...r};return{...a,moves:[...a.moves,...s.map(({lastMove:c})=>c.notation)]}}async#c(t,e,s){let n={...t,move:e.notation},o=await this.#s.get("position/hint",n,s).catch(()=>null);s.throwIfAborted();let r=o?.judgement==="mistake"&&o.reasons[0].gives>o.reasons[0].takes;return o?.judgement==="blunder"||r?o:null}#r(t){let{position:e,lastMove:s}=this.#t.at(-1),[n]=t.reasons,o=n.squares.map(a=>a===s.path[0]?s.path.at(-1):a),r={"Take it back":()=>this.undo(),"Play on":()=>this.#l()};this.#i.show(e,{lastMove:s,lit:o,answers:r,caption:`Careful! ${n.text}`}),this.#n("blunder",{hint:t})}#l(){this.#p(),this.#s.replace(t=>this.#u(t))}#h(t){return!!t&&!t.result&&(!this.#e.level||t.turn===this.color)}#d(t){this.#t=this.#t.filter(({position:s})=>s);let e=G(t)||t.code==="invalid_request";this.position?this.#p(this.canHint?{}:{"Try again":()=>this.#l()}):this.#i.show({board:f},{answers:e?{}:{"Try again":()=>this.start()}}),this.#i.showWarning(e?Zt(t):z(t)),this.#n("error",{code:t.code,detail:t.message})}async#u(t){if(this.position.result||this.#h(this.position))return;let e={...this.position.resume,level:this.#e.level},{move:s}=await this.#s.get("position/hint",e,t);await this.#f(s,"computer",t)}async#f(t,e,s){let n=this.position,o=n.turn,r={lastMove:{...t,color:o,source:e}};this.#t.push(r);let a=r.position=await this.#s.after(n,t,s);this.#p(),this.#n("move",{move:t,color:o,source:e,position:a}),a.result&&this.#n("result",{...a.result,position:a})}#p(t){let{position:e,lastMove:s}=this.#t.at(-1),n=this.#h(e),o;if(this.#e.level&&!e.result){let r=s?`${p(s.color)} played ${s.notation}. `:"";o=n?r+C(e):`${p(e.turn)} is thinking\u2026`}this.#i.show(e,{movable:n,lastMove:s,caption:o,answers:t})}};function Zt({message:i,problem:t}){let e=Object.values(t.errors??{}).flat();return[i,...e.filter(s=>typeof s=="string"&&!i.includes(s))].join(" ")}var Xt=300,yt=700,te="There is no such puzzle.",j=class{position=null;#t=null;#e=null;#s="loading";#i={mistakes:0,hints:0,revealed:!1};#n;#a;#o;#c;constructor(t,e,s,n){this.#n=t,this.#a=e,this.#o=s,this.#c=n,e.onFailure=o=>this.#v(o)}get color(){return this.#t?.turn}get canHint(){return this.#s==="solving"}get canUndo(){return this.#s==="wrong"}get canReveal(){return this.canHint||this.canUndo}start(){return this.#o.show({board:f},{caption:"Setting up the board\u2026"}),this.#a.replace(async t=>{let e=this.#t=await this.#a.get(`puzzles/${encodeURIComponent(this.#n)}`,{},t);this.#e={moves:[],position:e.position,lastMove:null,hints:0},this.#u(),this.#c("ready",{position:e.position,puzzle:e})})}play(t){return this.#s="answering",this.#a.replace(async e=>{let s=await this.#h(t.notation,"player",e);s.status==="wrong"?this.#f(s):s.status==="solved"?this.#p(s):this.#u(`${t.notation} is right. `)})}hint(){if(!this.canHint)return;let t=this.#e;this.#o.showWarning(R),this.#a.join(async e=>{let{move:s,reasons:n}=await this.#l(this.#r,e),o={fen:t.position.fen,move:s,reasons:n},[r]=s.path;this.#i.hints+=t.hints<2,++t.hints>1?this.#o.showHint(o):this.#g({movable:!0,lit:[r],caption:`Hint: look at the piece on ${r}.`}),this.#c("hint",{hint:o})})}undo(){this.canUndo&&(this.#u(),this.#c("undo",{position:this.position}))}reveal(){if(this.canReveal)return this.#i.revealed=!0,this.#s="answering",this.#g({caption:"The solution\u2026"}),this.#a.replace(async t=>{let e;do await I(yt,t),e=await this.#h(this.#r,"solution",t);while(e.status==="continue");this.#p(e)})}get#r(){return this.#t.solution[this.#e.moves.length]}#l(t,e){return this.#a.post(`puzzles/${this.#t.id}/moves`,{moves:this.#e.moves,move:t},e)}async#h(t,e,s){let{moves:n,position:o}=this.#e,r=await this.#l(t,s),{move:a,reply:c}=r,l=c?await this.#a.after(o,a,s):r.position;if(await this.#d(a,e,l,s),c&&(await I(e==="player"?Xt:yt,s),await this.#d(c,"computer",r.position,s)),r.status==="wrong")return r;let h=c?[a.notation,c.notation]:[a.notation];return this.#e={moves:[...n,...h],position:r.position,lastMove:c??a,hints:0},r}async#d(t,e,s,n){n.throwIfAborted();let o=L(s.turn);this.position=s,await this.#o.show(s,{lastMove:t,caption:`${p(o)} plays ${t.notation}.`}),n.throwIfAborted(),this.#c("move",{move:t,color:o,source:e,position:s})}#u(t=""){let{position:e,lastMove:s}=this.#e,n=s&&`${p(L(e.turn))} played ${s.notation}.`;this.#s="solving",this.#g({movable:!0,caption:n?`${t}${n} ${C(e)}`:nt(this.#t)})}#f({move:t,reply:e,line:s,position:n,reasons:o}){this.#s="wrong",this.#i.mistakes++;let r=`Not this one. ${v(o)}`;this.#o.show(n,{lastMove:e??t,caption:r,answers:{"Try again":()=>this.undo()}}),this.#c("wrong",{puzzle:this.#t,move:t,reply:e,line:s,reasons:o})}#p({reasons:t}){this.#s="done";let e=`${v(t.slice(0,1))} The solution is ${this.#t.solution.join(", ")}.`;this.#g({caption:this.#i.revealed?e:`Solved! ${v(t)}`}),this.#c(this.#i.revealed?"revealed":"solved",{puzzle:this.#t,mistakes:this.#i.mistakes,hints:this.#i.hints})}#g(t){let{position:e,lastMove:s}=this.#e;this.position=e,this.#o.show(e,{lastMove:s,...t})}#v(t){let e=t.code==="not_found"?{}:{"Try again":()=>this.start()};this.#e?this.#u():this.#o.show({board:f},{answers:e}),this.#o.showWarning(z(t,{not_found:te})),this.#c("error",{code:t.code,detail:t.message})}};var H=class{onFailure;#t=new AbortController;#e;#s;constructor(t,e){this.#e=t,this.#s=e}replace(t){return this.stop(),this.#t=new AbortController,this.join(t)}async join(t){let{signal:e}=this.#t;try{await t(e)}catch(s){e.aborted||this.onFailure(s)}}stop(){this.#t.abort()}get(t,e,s){return this.#i(`${t}?${gt(e)}`,{signal:s})}post(t,e,s){return this.#i(t,{method:"POST",body:JSON.stringify(e),signal:s})}after({resume:t},e,s){return this.get("position",{...t,moves:[...t.moves,e.notation]},s)}#i(t,e){let s=n=>e.signal.aborted||this.#s.showWarning(n);return wt(`${this.#e}/v1/${t}`,{...e,onRetry:s})}};var vt=`:host {
  display: block;
  max-width: 520px;
}
:host([hidden]), [hidden] {
  display: none !important;
}

/* Where the container takes its width from the board, this gives it one, and the caption has no say. */
.width { display: grid; grid-template-columns: minmax(0, 520px); }

/* Inherited properties cross the shadow boundary unless they are reset here. */
.frame {
  all: initial;
  display: block;
  contain: inline-size;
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
  touch-action: manipulation;
}
.controls .gold { background: var(--checkers-hint, #ffc53d); color: #2b2019; }
.choices button { background: var(--checkers-glow, #9df5d4); color: #10261f; }
@media (hover: hover) {
  .controls button:hover, .choices button:hover { filter: brightness(1.08); }
}
.controls button[data-unavailable] { opacity: 0.45; filter: none; cursor: default; }
button:focus-visible { outline: 3px solid var(--checkers-text, #f5ecdc); outline-offset: 1px; }
`;var xt=`.board {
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
`;var kt=new CSSStyleSheet;kt.replaceSync(vt+xt);var V=class extends HTMLElement{static observedAttributes=[...K,...ot];#t=new U(t=>this.#n?this.#h(this.#n.play(t)):this.#u("pick",{move:t}),t=>_(this).controlled&&this.#u("square",{square:t}));#e=new O(()=>this.#d());#s=u("div",{class:"controls",part:"controls"});#i=u("div",{class:"frame",part:"frame"},this.#t.nodes,this.#s);#n=null;#a=null;#o=null;#c=!0;constructor(){super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[kt],t.append(u("div",{class:"width"}),this.#i);let e=({target:s})=>s.matches(".choices button")&&this.#e.settle();this.#i.addEventListener("click",e,{capture:!0})}connectedCallback(){this.#r()}disconnectedCallback(){queueMicrotask(()=>{this.isConnected||(this.#a?.stop(),this.#c=!0)})}attributeChangedCallback(t,e,s){e!==s&&((K.includes(t)||!this.#n)&&(this.#c=!0),this.#r())}get position(){return this.#n?this.#n.position:this.#o}hint(){this.#n?.hint()}undo(){this.#n?.undo()}reveal(){this.#h(this.#n?.reveal?.())}reset(){this.#c=!0,this.#r()}show(t,e){return this.#o=t,this.#t.show(t,e)}showHint(t){return this.#t.showHint(t)}#r(){this.#d(),queueMicrotask(()=>this.#c&&this.isConnected&&this.#l())}#l(){this.#c=!1,this.#a?.stop(),this.#n=null;let t=_(this);if(t.controlled)return;if(t.fault){this.#t.show({board:f}),this.#t.showWarning(t.fault),this.#u("error",{code:"invalid_request",detail:t.fault});return}this.#a=new H(t.server,this.#t);let e=[this.#a,this.#t,(s,n)=>this.#u(s,n)];this.#n=t.puzzle?new j(t.puzzle,...e):new N({...t,warns:()=>_(this).warnings},...e),this.#h(this.#n.start())}async#h(t){this.#d(),await t,this.#d()}#d(){let{orientation:t,color:e,numbers:s,controlled:n,controls:o,hints:r,puzzle:a}=_(this),c=(l,h,d,m)=>this.#e.button(l,h,{part:"button",enabled:!!d,...m});this.#t.orient(t??this.#n?.color??e??"red"),this.#i.classList.toggle("numbered",s),this.#s.hidden=n||!o,T(this.#s,r&&c("Hint",()=>this.hint(),this.#n?.canHint,{class:"gold"}),a?c("Solution",()=>this.reveal(),this.#n?.canReveal):c("Undo",()=>this.undo(),this.#n?.canUndo),c(a?"Start over":"New game",()=>this.reset(),!0))}#u(t,e){this.#d(),this.dispatchEvent(new CustomEvent(`checkers-${t}`,{detail:e,bubbles:!0,composed:!0}))}};customElements.get("checkers-board")||customElements.define("checkers-board",V);})();
