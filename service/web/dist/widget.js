(()=>{var D=new WeakMap;function Tt(i){D.get(i.currentTarget)[i.type]?.(i)}function V(i,t){D.set(i,t);for(let e of Object.keys(t))i.addEventListener(e,Tt)}function J(i,t,e){let s={};for(let[o,n]of Object.entries(t))typeof n=="function"?s[o.replace(/^on/,"")]=n:n!==!1&&n!=null&&i.setAttribute(o,n===!0?"":n);return V(i,s),k(i,...e),i}function Q(i){return i.flat(1/0).map(t=>t instanceof Node?t:new Text(t===!1?"":t??""))}function k(i,...t){i.replaceChildren(...Q(t))}function T(i,...t){let e=Q(t);for(let[s,o]of e.entries()){let n=i.childNodes[s];n?n.nodeName!==o.nodeName||n.dataset?.key!==o.dataset?.key?n.replaceWith(o):n instanceof Element?St(n,o):n.data!==o.data&&(n.data=o.data):i.append(o)}for(;i.childNodes.length>e.length;)i.lastChild.remove()}function St(i,t){for(let e of i.getAttributeNames())t.hasAttribute(e)||i.removeAttribute(e);for(let{name:e,value:s}of t.attributes)i.getAttribute(e)!==s&&i.setAttribute(e,s);V(i,D.get(t)),T(i,...t.childNodes)}function h(i,t={},...e){return J(document.createElement(i),t,e)}function m(i,t={},...e){return J(document.createElementNS("http://www.w3.org/2000/svg",i),t,e)}function B(i,t,e={}){return h("button",{type:"button",onclick:t,...e},i)}var _t=500,O=class{#t=0;#e=null;#s;#i;constructor(t){this.#i=t}get ready(){return!this.#t&&this.#e===null}settle(){clearTimeout(this.#e),this.#e=setTimeout(()=>{this.#e=null,this.#i()},_t)}mean(t){this.#s!==void 0&&this.#s!==t&&this.settle(),this.#s=t}async during(t){this.#t++;try{let e=t();this.#i(),await e}finally{this.#t--,this.#i()}}press(t){this.ready&&(this.settle(),this.during(t))}button(t,e,{enabled:s=!0,...o}={}){return h("button",{type:"button",onclick:()=>s&&this.press(e),...this.#o(t,s),...o},t)}link(t,e,s={}){return h("a",{href:e,onclick:n=>this.ready||n.preventDefault(),class:"button",...this.#o(t,!0),...s},t)}#o(t,e){return{"data-key":t,...At(e,this.ready)}}};function At(i,t=!0){return{"data-unavailable":!i,"aria-disabled":String(!i||!t)}}var y=Array.from({length:32},(i,t)=>t+1);function g(i,t){let e=t==="red"?32-i:i-1,s=Math.floor(e/4);return{x:2*(e%4)+(s%2?0:1),y:s}}function Z(i,t,e){return y.find(s=>{let o=g(s,e);return o.x===i&&o.y===t})}function b(i,{x:t,y:e}){i.style.setProperty("--x",t),i.style.setProperty("--y",e)}var f=".".repeat(32),S=i=>({r:"red",w:"white"})[i.toLowerCase()],$=i=>i==="R"||i==="W";function M(i,t){let e=[...i],s=e[t.path[0]-1];for(let o of[t.path[0],...t.captures])e[o-1]=".";return e[t.path.at(-1)-1]=t.crowns?s.toUpperCase():s,e.join("")}var Et=i=>String(i.flying_kings)==="true"?{flying_kings:!0}:{};var X=["flying-kings"],tt=i=>Et({flying_kings:i("flying-kings")});var p=i=>i[0].toUpperCase()+i.slice(1),L=i=>i==="red"?"white":"red",C=i=>i.must_capture?"You must capture.":"Your move.";function Ot({winner:i,reason:t}){let e=p(L(i));return{no_pieces:`${e} has no pieces left.`,no_moves:`${e} has no move left.`,resigned:`${e} resigned.`,abandoned:i?`${e} ran out of time too often.`:"Both players left.",repetition:"The same position came up three times.",forty_moves:"Forty moves passed with no capture or crowning.",agreed:"Both sides agreed."}[t]??""}function et(i){return`${i.winner?`${p(i.winner)} wins.`:"Draw."} ${Ot(i)}`.trim()}var v=i=>i.map(({text:t})=>t).join(" "),st=({turn:i,goal:t})=>`${p(i)} to play and ${t}.`,R="Looking for the best move\u2026",W=["beginner","easy","casual","medium","strong","hard","expert"];var Y=["fen","moves","level","color","puzzle","server","controlled",...X],it=["orientation","hints","controls","numbers","warnings"],$t=["off","false","no","none","0"],F=new Map(Object.entries({red:"red",black:"red",white:"white"})),Mt=document.currentScript??document.querySelector('script[src$="/widget.js"]'),Lt=new URL(".",Mt?.src||location.origin).href;function _(i){let t=r=>i.getAttribute(r)?.trim(),e=r=>t(r)?.toLowerCase(),s=(r,c)=>i.hasAttribute(r)?!$t.includes(e(r)):c,o=s("level",!0)?e("level")||"medium":null,n=["color","orientation"].find(r=>e(r)&&!F.has(e(r)));return{fault:[n&&`The ${n} attribute must be red or white.`,o&&!W.includes(o)&&`The level attribute must be ${W.join(", ")} or off.`].find(Boolean),server:(t("server")??Lt).replace(/\/+$/,""),fen:t("fen"),moves:t("moves"),level:o,color:F.get(e("color")),rules:tt(s),puzzle:i.hasAttribute("puzzle")&&(["","daily"].includes(e("puzzle"))?"daily":t("puzzle")),controlled:s("controlled",!1),orientation:F.get(e("orientation")),hints:s("hints",!0),controls:s("controls",!0),numbers:s("numbers",!0),warnings:s("warnings",!1)}}var Ct=.36,Rt=.2;function ot(i,t,e){let s=e/Math.hypot(t.x-i.x,t.y-i.y);return{x:i.x+(t.x-i.x)*s,y:i.y+(t.y-i.y)*s}}function nt(i,t,e){let s=i.map(l=>g(l,e)).map(({x:l,y:d})=>({x:l+.5,y:d+.5})),o=s.at(-1),n=ot(o,s.at(-2),Ct),a=[ot(s[0],s[1],Rt),...s.slice(1,-1),n],r={x:(o.y-n.y)*.65,y:(n.x-o.x)*.65},c=[o,...[1,-1].map(l=>({x:n.x+l*r.x,y:n.y+l*r.y}))],u=l=>l.map(({x:d,y:w})=>`${d.toFixed(3)},${w.toFixed(3)}`).join(" ");return m("g",{class:`arrow ${t}`,"data-path":i.join(" ")},m("polyline",{points:u(a)}),m("polygon",{points:u(c)}))}function rt(i,t){if(i.result)return et(i.result);if(!i.turn)return"";let e=`${p(i.turn)} to move.`;return t&&i.must_capture?`${e} You must capture.`:e}function at({move:i,reasons:t}){let e=v(t);return e.startsWith(i.notation)?`Hint: ${e}`:`Hint: ${i.notation}. ${e}`.trim()}var ct=i=>i.flatMap(({squares:t})=>t??[]);function ht(i){return h("span",{},i.split(/(\d+-\d+)/).map((t,e)=>e%2?h("b",{},t):t))}var x=class{from=null;candidates=[];ambiguous=!1;#t=0;constructor(t=[]){this.moves=t}canMove(t){return this.moves.some(e=>e.path[0]===t)}select(t){this.candidates=this.moves.filter(e=>e.path[0]===t),this.from=this.candidates.length?t:null,this.ambiguous=!1,this.#t=0}get remainingSquares(){return this.candidates.flatMap(t=>t.path.slice(this.#t+1))}advance(t){let e=n=>n.path[this.#t+1]===t,s=this.candidates.filter(n=>e(n)||n.path.at(-1)===t),o=this.candidates.filter(n=>n.path.includes(t,this.#t+1));return this.candidates=s.length?s:o,this.candidates.length===1?this.candidates[0]:(this.candidates.every(e)&&this.#t++,this.ambiguous=!0,null)}};var qt=190,Pt="M3 17 1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L21 17zM3 19h18v2.5H3z",q=class{node=h("div",{class:"pieces"});board=f;#t=new Map;#e="red";orient(t){this.#e=t;for(let e of this.#t.keys())this.drop(e)}set(t){for(let e of y){let s=t[e-1];s!==this.board[e-1]&&(this.#t.get(e)?.remove(),this.#t.delete(e),s!=="."&&this.#s(e,s))}this.board=t}async play(t,{dragged:e=!1}={}){let s=this.#t.get(t.path[0]),o=t.captures.map(a=>this.#t.get(a)),n=document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;s.classList.remove("held"),s.classList.add("moving");for(let[a,r]of t.path.slice(1).entries())b(s,g(r,this.#e)),o[a]?.classList.add("taken"),!n&&!e&&await new Promise(c=>setTimeout(c,qt));s.classList.remove("moving"),t.crowns&&s.classList.add("king");for(let a of o)a?.remove();for(let a of[t.path[0],...t.captures])this.#t.delete(a);this.#t.set(t.path.at(-1),s),this.board=M(this.board,t)}hold(t,{x:e,y:s}){let o=this.#t.get(t);o.classList.add("held"),b(o,{x:e-.5,y:s-.5})}drop(t){let e=this.#t.get(t);e&&(e.classList.remove("held"),b(e,g(t,this.#e)))}#s(t,e){let s=m("svg",{viewBox:"0 0 24 24"},m("path",{d:Pt})),o=h("div",{class:`piece ${S(e)}`},h("div",{class:"disc"},s));o.classList.toggle("king",$(e)),b(o,g(t,this.#e)),this.#t.set(t,o),this.node.append(o)}};var Ut=.2,It=600,lt=11,ut={ArrowLeft:-1,ArrowRight:1,ArrowUp:-4,ArrowDown:4},P=class{node=h("div",{class:"squares",role:"group","aria-label":"Checkers board"});#t=new Map;#e="red";#s;#i=null;#o=-1/0;constructor(t){this.#s=t;for(let e of y){let s={type:"button","data-square":e,tabindex:e===lt?0:-1,onclick:o=>this.#l(o,e),onpointerdown:o=>this.#n(o,e),onkeydown:o=>this.#h(o,e),onfocus:()=>this.#t.forEach((o,n)=>o.tabIndex=n===e?0:-1)};this.#t.set(e,h("button",s,h("span",{},String(e))))}this.node.append(...this.#t.values()),this.node.addEventListener("pointermove",e=>this.#c(e)),this.node.addEventListener("pointerup",e=>this.#r(e)),this.node.addEventListener("pointercancel",e=>this.#r(e))}orient(t){this.#e=t,this.#t.forEach((e,s)=>b(e,g(s,t)))}mark(t){for(let[e,s]of this.#t){let{label:o,marks:n}=t(e);s.setAttribute("aria-label",o);for(let[a,r]of Object.entries(n))s.classList.toggle(a,r)}}focus(t=lt){this.#t.get(t)?.focus({preventScroll:!0})}cancelDrag(){let t=this.#i;this.#i=null,t?.dragging&&this.#s.endDrag(t.square,void 0)}#a(t){let e=this.node.getBoundingClientRect();return{x:8*(t.clientX-e.left)/e.width,y:8*(t.clientY-e.top)/e.height}}#n(t,e){!t.isPrimary||t.button!==0||(this.cancelDrag(),this.#o=-1/0,this.#i={square:e,start:this.#a(t),dragging:!1})}#c(t){let e=this.#i;if(!e||!t.isPrimary)return;if(!t.buttons)return this.cancelDrag();let s=this.#a(t);if(!e.dragging){if(Math.hypot(s.x-e.start.x,s.y-e.start.y)<Ut)return;if(!this.#s.select(e.square))return this.cancelDrag();e.dragging=!0,this.node.setPointerCapture(t.pointerId)}let o=n=>Math.min(Math.max(n,.3),7.7);this.#s.dragTo(e.square,{x:o(s.x),y:o(s.y)})}#r(t){if(!t.isPrimary)return;let e=this.#i;if(t.type==="pointercancel"||!e)return this.cancelDrag();if(this.#i=null,this.#o=t.timeStamp,!e.dragging)return this.#s.tap(e.square);let{x:s,y:o}=this.#a(t);this.#s.endDrag(e.square,Z(Math.floor(s),Math.floor(o),this.#e))}#l(t,e){(!t.detail||t.timeStamp-this.#o>It)&&this.#s.tap(e)}#h(t,e){t.key==="Escape"&&this.#s.cancel(),t.key in ut&&(t.preventDefault(),this.focus(e+ut[t.key]*(this.#e==="red"?-1:1)))}};var zt=3,U=class{#t=new q;#e=new P(this);#s=m("svg",{class:"arrows",viewBox:"0 0 8 8","aria-hidden":"true"});#i=h("p",{class:"caption",part:"caption",role:"status"});#o=h("div",{class:"choices",role:"group","aria-label":"Captures to choose from"});#a=h("div",{class:"choices",part:"answers",role:"group","aria-label":"What to do next"});#n=new x;#c=null;#r={position:{},lastMove:null,arrows:[],lit:[],answers:{},caption:""};#l=null;#h=null;#d=null;#u=Promise.resolve();#f=0;#p;#g;constructor(t,e){this.#p=t,this.#g=e;let s=[this.#e.node,this.#t.node,this.#s];this.nodes=[h("div",{class:"board",part:"board"},s),this.#i,this.#o,this.#a],this.orient("red")}orient(t){t!==this.#c&&(this.#c=t,this.#e.orient(t),this.#t.orient(t),this.#m())}show(t,{movable:e=!1,lastMove:s=t.last_move,arrows:o=[],lit:n=[],answers:a={},caption:r}={}){let c=e?t.legal_moves:[],u={position:t,lastMove:s,arrows:o,lit:n,answers:a,caption:r??rt(t,e)};return this.#y(async()=>{let l=t.board===this.#t.board&&String(c.map(dt))===this.#v;l||(this.#_(),s&&this.#f<=zt&&this.#E(s,t.board)&&await this.#t.play(s),this.#t.set(t.board),this.#n=new x(c));let d=r!=null||u.caption!==this.#r.caption;this.#r=u,d&&(this.#h=null),(!l||d||!e)&&this.#w(),this.#m()})}showHint(t){return this.#y(()=>{t.fen!==this.#r.position.fen||this.#t.board!==this.#r.position.board||(this.#l=t,this.#h=at(t),this.#n.select(null),this.#w(),this.#m())})}showWarning(t){return this.#y(()=>t===null?this.#w():this.#b(t,"warning"))}tap(t){if(!this.#n.moves.length)return this.#g(t);this.#n.remainingSquares.includes(t)?this.#T(t,!1):(t===this.#n.from||!this.select(t))&&this.#x(t)}select(t){return this.#n.canMove(t)?(this.#n.select(t),this.#w(),this.#m(),!0):(this.#k(t)&&this.#x(t),!1)}dragTo(t,e){this.#t.hold(t,e)}endDrag(t,e){e!==t&&this.#n.remainingSquares.includes(e)&&this.#T(e,!0)||this.#t.drop(t)}cancel(){this.#e.cancelDrag(),this.#x(null)}get#v(){return String(this.#n.moves.map(dt))}#y(t){return this.#f++,this.#u=this.#u.then(t).catch(reportError).finally(()=>this.#f--),this.#u}#E(t,e){let s=this.#t.board;return s!==e&&s[t.path[0]-1]!=="."&&M(s,t)===e}#k(t){return this.#n.moves.length>0&&S(this.#t.board[t-1])===this.#r.position.turn}#x(t){if(this.#n.select(null),this.#w(),t&&this.#k(t)&&!this.#n.canMove(t)){let s=`You must capture when you can. Jump with the piece on ${[...new Set(this.#n.moves.map(o=>o.path[0]))].join(" or ")}.`;this.#b(this.#r.position.must_capture?s:`The piece on ${t} has no move.`,"warning")}this.#m()}#T(t,e){let s=this.#n.advance(t);return s?this.#S(s,e&&t===s.path.at(-1)):(this.#b("Choose which way to capture.","warning"),this.#m()),!!s}#S(t,e){this.#o.matches(":focus-within")&&this.#e.focus(t.path.at(-1)),this.#r={...this.#r,lastMove:t,caption:`You played ${t.notation}.`},this.#_(),this.#w(),this.#y(async()=>{await this.#t.play(t,{dragged:e}),this.#m()}),this.#p(t)}#_(){this.#n=new x,this.#l=this.#h=null,this.#e.cancelDrag(),this.#m()}#w(){this.#h?this.#b(this.#h,"hint"):this.#b(this.#r.caption,"")}#b(t,e){this.#i.textContent!==t&&k(this.#i,ht(t)),this.#i.className=`caption ${e}`}#m(){let{candidates:t,ambiguous:e,from:s,remainingSquares:o}=this.#n,{position:n,lastMove:a}=this.#r,r=this.#l?ct(this.#l.reasons):this.#r.lit;this.#e.mark(c=>{let u=this.#t.board[c-1],l=this.#n.canMove(c),d=t.some(kt=>kt.path.at(-1)===c),w={movable:l,target:d,selected:c===s,waypoint:!d&&o.includes(c),forced:l&&n.must_capture&&s===null,last:!!a?.path.includes(c),lit:s===null&&r.includes(c)},xt=u==="."?"empty":`${S(u)} ${$(u)?"king":"man"}`,E="";return w.selected?E=", selected":o.includes(c)?E=", move here":l&&(E=", can move"),{label:`${c}, ${xt}${E}`,marks:w}}),this.#d=null,k(this.#o,e&&t.map(c=>this.#$(c))),this.#O(),this.#A()}#O(){let{answers:t,lastMove:e}=this.#r,s=o=>()=>{this.#e.focus(e?.path[0]),o()};T(this.#a,Object.entries(t).map(([o,n])=>B(o,s(n),{part:"button","data-key":o})))}#$(t){let e=o=>()=>{this.#d=o,this.#A()},s={onpointerenter:e(t),onfocus:e(t),onpointerleave:e(null)};return B(t.notation,()=>this.#S(t,!1),{part:"button",...s})}#A(){let{lastMove:t,arrows:e}=this.#r,s=this.#d?[this.#d]:this.#n.candidates.filter(pt),n=[...t&&pt(t)&&this.#n.from===null&&!this.#l?[{path:t.path,kind:"trail"}]:[],...e,...this.#l?[{path:this.#l.move.path,kind:"hint"}]:[],...s.map(({path:a})=>({path:a,kind:"route"}))];k(this.#s,n.map(({path:a,kind:r})=>nt(a,r,this.#c)))}},dt=i=>i.path.join(" "),pt=i=>i.path.length>2;var jt=[429,502,503,504],Nt=2,Ht=400,Dt=8e3,Bt="Connection lost. Trying again\u2026",Wt="The service is busy. Trying again\u2026",A=class extends Error{constructor(t){super(t.detail),this.problem=t,this.code=t.code}};function ft(i){return String(new URLSearchParams(Object.entries(i).filter(([,t])=>t!=null&&String(t)!=="")))}function I(i,t){return new Promise(e=>{let s=new AbortController,o=()=>{s.abort(),clearTimeout(n),e()},n=setTimeout(o,i);addEventListener("online",o,{signal:s.signal}),t?.addEventListener("abort",o,{signal:s.signal})})}async function Ft(i,t,e,s){let o=new AbortController,n=()=>o.abort(),a=setTimeout(n,s);e?.addEventListener("abort",n,{signal:o.signal}),addEventListener("offline",n,{signal:o.signal});try{let r=await fetch(i,{...t,signal:o.signal});if(r.ok&&t.file)return{response:r,body:await r.blob()};let c=r.headers.get("Content-Type")?.includes("json");return r.status===200&&!c?null:{response:r,body:c&&r.status!==204?await r.json():null}}catch{return null}finally{clearTimeout(a),n()}}async function mt(i,{signal:t,timeoutMs:e=12e3,onRetry:s,...o}={}){let n=0,a=0;try{for(;;n++){t?.throwIfAborted();let r=await Ft(typeof i=="function"?i(n>0):i,o,t,e);if(t?.throwIfAborted(),r?.response.ok)return r.body;let c=r?.response.status,u=c===500?a++<Nt:jt.includes(c);if(r&&!u)throw new A({detail:`The service answered ${c}.`,...r.body});s?.(r?Wt:Bt);let l=1e3*Number(r?.response.headers.get("Retry-After")),d=Math.min(Ht*2**n,Dt)*(.5+Math.random()/2);await I(l||d,t)}}finally{n&&s?.(null)}}var gt="The game changed just then. Have another look.",Yt={not_found:"That could not be found.",not_your_seat:"You are not playing in this game.",hints_disabled:"Hints and reviews are off until this game ends.",not_your_turn:gt,stale_version:gt,game_over:"That game has ended.",not_allowed_now:"That is no longer possible.",too_large:"That is too long to read."},Kt=["invalid_fen","invalid_pdn","invalid_move","illegal_move","capture_required","incomplete_capture","ambiguous_move"],K=i=>Kt.includes(i.code);function Gt(i){return i.split(/(?<=\.) (?=[A-Z])/).filter(e=>!/[`=]|\w_\w/.test(e)).join(" ")}function z(i,t={}){return i instanceof A||reportError(i),(t[i.code]??(K(i)?Gt(i.message):Yt[i.code]))||"Something went wrong. Please try again."}var j=class{color=null;#t=[];#e;#s;#i;#o;constructor(t,e,s,o){this.#e=t,this.#s=e,this.#i=s,this.#o=o,e.onFailure=n=>this.#d(n)}get position(){return this.#t.findLast(({position:t})=>t)?.position??null}get canHint(){return this.#h(this.#t.at(-1)?.position)}get canUndo(){return this.#a>=0}start(){return this.#i.show({board:f},{caption:"Setting up the board\u2026"}),this.#s.replace(async t=>{let{fen:e,moves:s,rules:o,color:n}=this.#e,a=await this.#s.get("position",{fen:e,moves:s,...o},t);this.color=n??a.turn,this.#t=[{position:a,lastMove:null}],this.#p(),this.#o("ready",{position:a}),await this.#u(t)})}play(t){return this.#s.replace(async e=>{let s=this.#n;await this.#f(t,"player",e);let o=this.#e.warns()&&!this.position.result&&await this.#c(s,t,e);o?this.#r(o):await this.#u(e)})}hint(){this.canHint&&(this.#i.showWarning(R),this.#s.join(async t=>{let e=await this.#s.get("position/hint",this.#n,t);this.#i.showHint(e),this.#o("hint",{hint:e})}))}undo(){this.canUndo&&this.#s.replace(()=>{this.#t.length=this.#a+1,this.#p(),this.#o("undo",{position:this.position})})}get#a(){return this.#t.slice(0,-1).findLastIndex(({position:t})=>this.#h(t))}get#n(){let t=this.#t.findLastIndex(({lastMove:c})=>!c?.captures.length),[e,...s]=this.#t.slice(Math.max(t-1,0)),{fen:o,moves:n,rules:a}=this.#e,r=s.length?e.position.resume:{fen:o,moves:n?[n]:[],...a};return{...r,moves:[...r.moves,...s.map(({lastMove:c})=>c.notation)]}}async#c(t,e,s){let o={...t,move:e.notation},n=await this.#s.get("position/hint",o,s).catch(()=>null);s.throwIfAborted();let a=n?.judgement==="mistake"&&n.reasons[0].gives>n.reasons[0].takes;return n?.judgement==="blunder"||a?n:null}#r(t){let{position:e,lastMove:s}=this.#t.at(-1),[o]=t.reasons,n=o.squares.map(r=>r===s.path[0]?s.path.at(-1):r),a={"Take it back":()=>this.undo(),"Play on":()=>this.#l()};this.#i.show(e,{lastMove:s,lit:n,answers:a,caption:`Careful! ${o.text}`}),this.#o("blunder",{hint:t})}#l(){this.#p(),this.#s.replace(t=>this.#u(t))}#h(t){return!!t&&!t.result&&(!this.#e.level||t.turn===this.color)}#d(t){this.#t=this.#t.filter(({position:s})=>s);let e=K(t)||t.code==="invalid_request";this.position?this.#p(this.canHint?{}:{"Try again":()=>this.#l()}):this.#i.show({board:f},{answers:e?{}:{"Try again":()=>this.start()}}),this.#i.showWarning(e?Vt(t):z(t)),this.#o("error",{code:t.code,detail:t.message})}async#u(t){if(this.position.result||this.#h(this.position))return;let e={...this.position.resume,level:this.#e.level},{move:s}=await this.#s.get("position/hint",e,t);await this.#f(s,"computer",t)}async#f(t,e,s){let o=this.position,n=o.turn,a={lastMove:{...t,color:n,source:e}};this.#t.push(a);let r=a.position=await this.#s.after(o,t,s);this.#p(),this.#o("move",{move:t,color:n,source:e,position:r}),r.result&&this.#o("result",{...r.result,position:r})}#p(t){let{position:e,lastMove:s}=this.#t.at(-1),o=this.#h(e),n;if(this.#e.level&&!e.result){let a=s?`${p(s.color)} played ${s.notation}. `:"";n=o?a+C(e):`${p(e.turn)} is thinking\u2026`}this.#i.show(e,{movable:o,lastMove:s,caption:n,answers:t})}};function Vt({message:i,problem:t}){let e=Object.values(t.errors??{}).flat();return[i,...e.filter(s=>typeof s=="string"&&!i.includes(s))].join(" ")}var Jt=300,wt=700,Qt="There is no such puzzle.",N=class{position=null;#t=null;#e=null;#s="loading";#i={mistakes:0,hints:0,revealed:!1};#o;#a;#n;#c;constructor(t,e,s,o){this.#o=t,this.#a=e,this.#n=s,this.#c=o,e.onFailure=n=>this.#v(n)}get color(){return this.#t?.turn}get canHint(){return this.#s==="solving"}get canUndo(){return this.#s==="wrong"}get canReveal(){return this.canHint||this.canUndo}start(){return this.#n.show({board:f},{caption:"Setting up the board\u2026"}),this.#a.replace(async t=>{let e=this.#t=await this.#a.get(`puzzles/${encodeURIComponent(this.#o)}`,{},t);this.#e={moves:[],position:e.position,lastMove:null,hints:0},this.#u(),this.#c("ready",{position:e.position,puzzle:e})})}play(t){return this.#s="answering",this.#a.replace(async e=>{let s=await this.#h(t.notation,"player",e);s.status==="wrong"?this.#f(s):s.status==="solved"?this.#p(s):this.#u(`${t.notation} is right. `)})}hint(){if(!this.canHint)return;let t=this.#e;this.#n.showWarning(R),this.#a.join(async e=>{let{move:s,reasons:o}=await this.#l(this.#r,e),n={fen:t.position.fen,move:s,reasons:o},[a]=s.path;this.#i.hints+=t.hints<2,++t.hints>1?this.#n.showHint(n):this.#g({movable:!0,lit:[a],caption:`Hint: look at the piece on ${a}.`}),this.#c("hint",{hint:n})})}undo(){this.canUndo&&(this.#u(),this.#c("undo",{position:this.position}))}reveal(){if(this.canReveal)return this.#i.revealed=!0,this.#s="answering",this.#g({caption:"The solution\u2026"}),this.#a.replace(async t=>{let e;do await I(wt,t),e=await this.#h(this.#r,"solution",t);while(e.status==="continue");this.#p(e)})}get#r(){return this.#t.solution[this.#e.moves.length]}#l(t,e){return this.#a.post(`puzzles/${this.#t.id}/moves`,{moves:this.#e.moves,move:t},e)}async#h(t,e,s){let{moves:o,position:n}=this.#e,a=await this.#l(t,s),{move:r,reply:c}=a,u=c?await this.#a.after(n,r,s):a.position;if(await this.#d(r,e,u,s),c&&(await I(e==="player"?Jt:wt,s),await this.#d(c,"computer",a.position,s)),a.status==="wrong")return a;let l=c?[r.notation,c.notation]:[r.notation];return this.#e={moves:[...o,...l],position:a.position,lastMove:c??r,hints:0},a}async#d(t,e,s,o){o.throwIfAborted();let n=L(s.turn);this.position=s,await this.#n.show(s,{lastMove:t,caption:`${p(n)} plays ${t.notation}.`}),o.throwIfAborted(),this.#c("move",{move:t,color:n,source:e,position:s})}#u(t=""){let{position:e,lastMove:s}=this.#e,o=s&&`${p(L(e.turn))} played ${s.notation}.`;this.#s="solving",this.#g({movable:!0,caption:o?`${t}${o} ${C(e)}`:st(this.#t)})}#f({move:t,reply:e,line:s,position:o,reasons:n}){this.#s="wrong",this.#i.mistakes++;let a=`Not this one. ${v(n)}`;this.#n.show(o,{lastMove:e??t,caption:a,answers:{"Try again":()=>this.undo()}}),this.#c("wrong",{puzzle:this.#t,move:t,reply:e,line:s,reasons:n})}#p({reasons:t}){this.#s="done";let e=`${v(t.slice(0,1))} The solution is ${this.#t.solution.join(", ")}.`;this.#g({caption:this.#i.revealed?e:`Solved! ${v(t)}`}),this.#c(this.#i.revealed?"revealed":"solved",{puzzle:this.#t,mistakes:this.#i.mistakes,hints:this.#i.hints})}#g(t){let{position:e,lastMove:s}=this.#e;this.position=e,this.#n.show(e,{lastMove:s,...t})}#v(t){let e=t.code==="not_found"?{}:{"Try again":()=>this.start()};this.#e?this.#u():this.#n.show({board:f},{answers:e}),this.#n.showWarning(z(t,{not_found:Qt})),this.#c("error",{code:t.code,detail:t.message})}};var H=class{onFailure;#t=new AbortController;#e;#s;constructor(t,e){this.#e=t,this.#s=e}replace(t){return this.stop(),this.#t=new AbortController,this.join(t)}async join(t){let{signal:e}=this.#t;try{await t(e)}catch(s){e.aborted||this.onFailure(s)}}stop(){this.#t.abort()}get(t,e,s){return this.#i(`${t}?${ft(e)}`,{signal:s})}post(t,e,s){return this.#i(t,{method:"POST",body:JSON.stringify(e),signal:s})}after({resume:t},e,s){return this.get("position",{...t,moves:[...t.moves,e.notation]},s)}#i(t,e){let s=o=>e.signal.aborted||this.#s.showWarning(o);return mt(`${this.#e}/v1/${t}`,{...e,onRetry:s})}};var bt=`:host {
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
`;var yt=`.board {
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
`;var vt=new CSSStyleSheet;vt.replaceSync(bt+yt);var G=class extends HTMLElement{static observedAttributes=[...Y,...it];#t=new U(t=>this.#o?this.#h(this.#o.play(t)):this.#u("pick",{move:t}),t=>_(this).controlled&&this.#u("square",{square:t}));#e=new O(()=>this.#d());#s=h("div",{class:"controls",part:"controls"});#i=h("div",{class:"frame",part:"frame"},this.#t.nodes,this.#s);#o=null;#a=null;#n=null;#c=!0;constructor(){super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[vt],t.append(h("div",{class:"width"}),this.#i);let e=({target:s})=>s.matches(".choices button")&&this.#e.settle();this.#i.addEventListener("click",e,{capture:!0})}connectedCallback(){this.#r()}disconnectedCallback(){queueMicrotask(()=>{this.isConnected||(this.#a?.stop(),this.#c=!0)})}attributeChangedCallback(t,e,s){e!==s&&((Y.includes(t)||!this.#o)&&(this.#c=!0),this.#r())}get position(){return this.#o?this.#o.position:this.#n}hint(){this.#o?.hint()}undo(){this.#o?.undo()}reveal(){this.#h(this.#o?.reveal?.())}reset(){this.#c=!0,this.#r()}show(t,e){return this.#n=t,this.#t.show(t,e)}showHint(t){return this.#t.showHint(t)}#r(){this.#d(),queueMicrotask(()=>this.#c&&this.isConnected&&this.#l())}#l(){this.#c=!1,this.#a?.stop(),this.#o=null;let t=_(this);if(t.controlled)return;if(t.fault){this.#t.show({board:f}),this.#t.showWarning(t.fault),this.#u("error",{code:"invalid_request",detail:t.fault});return}this.#a=new H(t.server,this.#t);let e=[this.#a,this.#t,(s,o)=>this.#u(s,o)];this.#o=t.puzzle?new N(t.puzzle,...e):new j({...t,warns:()=>_(this).warnings},...e),this.#h(this.#o.start())}async#h(t){this.#d(),await t,this.#d()}#d(){let{orientation:t,color:e,numbers:s,controlled:o,controls:n,hints:a,puzzle:r}=_(this),c=(u,l,d,w)=>this.#e.button(u,l,{part:"button",enabled:!!d,...w});this.#t.orient(t??this.#o?.color??e??"red"),this.#i.classList.toggle("numbered",s),this.#s.hidden=o||!n,T(this.#s,a&&c("Hint",()=>this.hint(),this.#o?.canHint,{class:"gold"}),r?c("Solution",()=>this.reveal(),this.#o?.canReveal):c("Undo",()=>this.undo(),this.#o?.canUndo),c(r?"Start over":"New game",()=>this.reset(),!0))}#u(t,e){this.#d(),this.dispatchEvent(new CustomEvent(`checkers-${t}`,{detail:e,bubbles:!0,composed:!0}))}};customElements.get("checkers-board")||customElements.define("checkers-board",G);})();
