(()=>{var D=new WeakMap;function xt(i){D.get(i.currentTarget)[i.type]?.(i)}function V(i,t){D.set(i,t);for(let s of Object.keys(t))i.addEventListener(s,xt)}function J(i,t,s){let e={};for(let[o,n]of Object.entries(t))typeof n=="function"?e[o.replace(/^on/,"")]=n:n!==!1&&n!=null&&i.setAttribute(o,n===!0?"":n);return V(i,e),k(i,...s),i}function Q(i){return i.flat(1/0).map(t=>t instanceof Node?t:new Text(t===!1?"":t??""))}function k(i,...t){i.replaceChildren(...Q(t))}function T(i,...t){let s=Q(t);for(let[e,o]of s.entries()){let n=i.childNodes[e];n?n.nodeName!==o.nodeName||n.dataset?.key!==o.dataset?.key?n.replaceWith(o):n instanceof Element?kt(n,o):n.data!==o.data&&(n.data=o.data):i.append(o)}for(;i.childNodes.length>s.length;)i.lastChild.remove()}function kt(i,t){for(let s of i.getAttributeNames())t.hasAttribute(s)||i.removeAttribute(s);for(let{name:s,value:e}of t.attributes)i.getAttribute(s)!==e&&i.setAttribute(s,e);V(i,D.get(t)),T(i,...t.childNodes)}function h(i,t={},...s){return J(document.createElement(i),t,s)}function m(i,t={},...s){return J(document.createElementNS("http://www.w3.org/2000/svg",i),t,s)}function B(i,t,s={}){return h("button",{type:"button",onclick:t,...s},i)}var Tt=500,$=class{#t=0;#s=null;#e;#i;constructor(t){this.#i=t}get ready(){return!this.#t&&this.#s===null}settle(){clearTimeout(this.#s),this.#s=setTimeout(()=>{this.#s=null,this.#i()},Tt)}mean(t){this.#e!==void 0&&this.#e!==t&&this.settle(),this.#e=t}async during(t){this.#t++;try{let s=t();this.#i(),await s}finally{this.#t--,this.#i()}}press(t){this.ready&&(this.settle(),this.during(t))}button(t,s,{enabled:e=!0,...o}={}){return h("button",{type:"button",onclick:()=>e&&this.press(s),...this.#o(t,e),...o},t)}link(t,s,e={}){return h("a",{href:s,onclick:n=>this.ready||n.preventDefault(),class:"button",...this.#o(t,!0),...e},t)}#o(t,s){return{"data-key":t,"data-unavailable":!s,"aria-disabled":String(!s||!this.ready)}}};var y=Array.from({length:32},(i,t)=>t+1);function g(i,t){let s=t==="red"?32-i:i-1,e=Math.floor(s/4);return{x:2*(s%4)+(e%2?0:1),y:e}}function Z(i,t,s){return y.find(e=>{let o=g(e,s);return o.x===i&&o.y===t})}function b(i,{x:t,y:s}){i.style.setProperty("--x",t),i.style.setProperty("--y",s)}var f=".".repeat(32),S=i=>({r:"red",w:"white"})[i.toLowerCase()],O=i=>i==="R"||i==="W";function M(i,t){let s=[...i],e=s[t.path[0]-1];for(let o of[t.path[0],...t.captures])s[o-1]=".";return s[t.path.at(-1)-1]=t.crowns?e.toUpperCase():e,s.join("")}var p=i=>i[0].toUpperCase()+i.slice(1),C=i=>i==="red"?"white":"red",L=i=>i.must_capture?"You must capture.":"Your move.";function St({winner:i,reason:t}){let s=p(C(i));return{no_pieces:`${s} has no pieces left.`,no_moves:`${s} has no move left.`,resigned:`${s} resigned.`,abandoned:i?`${s} ran out of time too often.`:"Both players left.",repetition:"The same position came up three times.",forty_moves:"Forty moves passed with no capture or crowning.",agreed:"Both sides agreed."}[t]??""}function X(i){return`${i.winner?`${p(i.winner)} wins.`:"Draw."} ${St(i)}`.trim()}var v=i=>i.map(({text:t})=>t).join(" "),tt=({turn:i,goal:t})=>`${p(i)} to play and ${t}.`,q="Looking for the best move\u2026",W=["beginner","easy","casual","medium","strong","hard","expert"];var F=["fen","moves","level","color","flying-kings","puzzle","server","controlled"],st=["orientation","hints","controls","numbers","warnings"],At=["off","false","no","none","0"],Y=new Map(Object.entries({red:"red",black:"red",white:"white"})),_t=document.currentScript??document.querySelector('script[src$="/widget.js"]'),Et=new URL(".",_t?.src||location.origin).href;function A(i){let t=r=>i.getAttribute(r)?.trim(),s=r=>t(r)?.toLowerCase(),e=(r,c)=>i.hasAttribute(r)?!At.includes(s(r)):c,o=e("level",!0)?s("level")||"medium":null,n=["color","orientation"].find(r=>s(r)&&!Y.has(s(r)));return{fault:[n&&`The ${n} attribute must be red or white.`,o&&!W.includes(o)&&`The level attribute must be ${W.join(", ")} or off.`].find(Boolean),server:(t("server")??Et).replace(/\/+$/,""),fen:t("fen"),moves:t("moves"),level:o,color:Y.get(s("color")),flyingKings:e("flying-kings",!1),puzzle:i.hasAttribute("puzzle")&&(["","daily"].includes(s("puzzle"))?"daily":t("puzzle")),controlled:e("controlled",!1),orientation:Y.get(s("orientation")),hints:e("hints",!0),controls:e("controls",!0),numbers:e("numbers",!0),warnings:e("warnings",!1)}}var $t=.36,Ot=.2;function et(i,t,s){let e=s/Math.hypot(t.x-i.x,t.y-i.y);return{x:i.x+(t.x-i.x)*e,y:i.y+(t.y-i.y)*e}}function it(i,t,s){let e=i.map(l=>g(l,s)).map(({x:l,y:d})=>({x:l+.5,y:d+.5})),o=e.at(-1),n=et(o,e.at(-2),$t),a=[et(e[0],e[1],Ot),...e.slice(1,-1),n],r={x:(o.y-n.y)*.65,y:(n.x-o.x)*.65},c=[o,...[1,-1].map(l=>({x:n.x+l*r.x,y:n.y+l*r.y}))],u=l=>l.map(({x:d,y:w})=>`${d.toFixed(3)},${w.toFixed(3)}`).join(" ");return m("g",{class:`arrow ${t}`,"data-path":i.join(" ")},m("polyline",{points:u(a)}),m("polygon",{points:u(c)}))}function ot(i,t){if(i.result)return X(i.result);if(!i.turn)return"";let s=`${p(i.turn)} to move.`;return t&&i.must_capture?`${s} You must capture.`:s}function nt({move:i,reasons:t}){let s=v(t);return s.startsWith(i.notation)?`Hint: ${s}`:`Hint: ${i.notation}. ${s}`.trim()}var rt=i=>i.flatMap(({squares:t})=>t??[]);function at(i){return h("span",{},i.split(/(\d+-\d+)/).map((t,s)=>s%2?h("b",{},t):t))}var x=class{from=null;candidates=[];ambiguous=!1;#t=0;constructor(t=[]){this.moves=t}canMove(t){return this.moves.some(s=>s.path[0]===t)}select(t){this.candidates=this.moves.filter(s=>s.path[0]===t),this.from=this.candidates.length?t:null,this.ambiguous=!1,this.#t=0}get remainingSquares(){return this.candidates.flatMap(t=>t.path.slice(this.#t+1))}advance(t){let s=n=>n.path[this.#t+1]===t,e=this.candidates.filter(n=>s(n)||n.path.at(-1)===t),o=this.candidates.filter(n=>n.path.includes(t,this.#t+1));return this.candidates=e.length?e:o,this.candidates.length===1?this.candidates[0]:(this.candidates.every(s)&&this.#t++,this.ambiguous=!0,null)}};var Mt=190,Ct="M3 17 1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L21 17zM3 19h18v2.5H3z",R=class{node=h("div",{class:"pieces"});board=f;#t=new Map;#s="red";orient(t){this.#s=t;for(let s of this.#t.keys())this.drop(s)}set(t){for(let s of y){let e=t[s-1];e!==this.board[s-1]&&(this.#t.get(s)?.remove(),this.#t.delete(s),e!=="."&&this.#e(s,e))}this.board=t}async play(t,{dragged:s=!1}={}){let e=this.#t.get(t.path[0]),o=t.captures.map(a=>this.#t.get(a)),n=document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;e.classList.remove("held"),e.classList.add("moving");for(let[a,r]of t.path.slice(1).entries())b(e,g(r,this.#s)),o[a]?.classList.add("taken"),!n&&!s&&await new Promise(c=>setTimeout(c,Mt));e.classList.remove("moving"),t.crowns&&e.classList.add("king");for(let a of o)a?.remove();for(let a of[t.path[0],...t.captures])this.#t.delete(a);this.#t.set(t.path.at(-1),e),this.board=M(this.board,t)}hold(t,{x:s,y:e}){let o=this.#t.get(t);o.classList.add("held"),b(o,{x:s-.5,y:e-.5})}drop(t){let s=this.#t.get(t);s&&(s.classList.remove("held"),b(s,g(t,this.#s)))}#e(t,s){let e=m("svg",{viewBox:"0 0 24 24"},m("path",{d:Ct})),o=h("div",{class:`piece ${S(s)}`},h("div",{class:"disc"},e));o.classList.toggle("king",O(s)),b(o,g(t,this.#s)),this.#t.set(t,o),this.node.append(o)}};var Lt=.2,qt=600,ct=11,ht={ArrowLeft:-1,ArrowRight:1,ArrowUp:-4,ArrowDown:4},P=class{node=h("div",{class:"squares",role:"group","aria-label":"Checkers board"});#t=new Map;#s="red";#e;#i=null;#o=-1/0;constructor(t){this.#e=t;for(let s of y){let e={type:"button","data-square":s,tabindex:s===ct?0:-1,onclick:o=>this.#u(o,s),onpointerdown:o=>this.#n(o,s),onkeydown:o=>this.#h(o,s),onfocus:()=>this.#t.forEach((o,n)=>o.tabIndex=n===s?0:-1)};this.#t.set(s,h("button",e,h("span",{},String(s))))}this.node.append(...this.#t.values()),this.node.addEventListener("pointermove",s=>this.#a(s)),this.node.addEventListener("pointerup",s=>this.#r(s)),this.node.addEventListener("pointercancel",s=>this.#r(s))}orient(t){this.#s=t,this.#t.forEach((s,e)=>b(s,g(e,t)))}mark(t){for(let[s,e]of this.#t){let{label:o,marks:n}=t(s);e.setAttribute("aria-label",o);for(let[a,r]of Object.entries(n))e.classList.toggle(a,r)}}focus(t=ct){this.#t.get(t)?.focus({preventScroll:!0})}cancelDrag(){let t=this.#i;this.#i=null,t?.dragging&&this.#e.endDrag(t.square,void 0)}#c(t){let s=this.node.getBoundingClientRect();return{x:8*(t.clientX-s.left)/s.width,y:8*(t.clientY-s.top)/s.height}}#n(t,s){!t.isPrimary||t.button!==0||(this.cancelDrag(),this.#o=-1/0,this.#i={square:s,start:this.#c(t),dragging:!1})}#a(t){let s=this.#i;if(!s||!t.isPrimary)return;if(!t.buttons)return this.cancelDrag();let e=this.#c(t);if(!s.dragging){if(Math.hypot(e.x-s.start.x,e.y-s.start.y)<Lt)return;if(!this.#e.select(s.square))return this.cancelDrag();s.dragging=!0,this.node.setPointerCapture(t.pointerId)}let o=n=>Math.min(Math.max(n,.3),7.7);this.#e.dragTo(s.square,{x:o(e.x),y:o(e.y)})}#r(t){if(!t.isPrimary)return;let s=this.#i;if(t.type==="pointercancel"||!s)return this.cancelDrag();if(this.#i=null,this.#o=t.timeStamp,!s.dragging)return this.#e.tap(s.square);let{x:e,y:o}=this.#c(t);this.#e.endDrag(s.square,Z(Math.floor(e),Math.floor(o),this.#s))}#u(t,s){(!t.detail||t.timeStamp-this.#o>qt)&&this.#e.tap(s)}#h(t,s){t.key==="Escape"&&this.#e.cancel(),t.key in ht&&(t.preventDefault(),this.focus(s+ht[t.key]*(this.#s==="red"?-1:1)))}};var Rt=3,z=class{#t=new R;#s=new P(this);#e=m("svg",{class:"arrows",viewBox:"0 0 8 8","aria-hidden":"true"});#i=h("p",{class:"caption",part:"caption",role:"status"});#o=h("div",{class:"choices",role:"group","aria-label":"Captures to choose from"});#c=h("div",{class:"choices",part:"answers",role:"group","aria-label":"What to do next"});#n=new x;#a=null;#r={position:{},lastMove:null,arrows:[],lit:[],answers:{},caption:""};#u=null;#h=null;#l=null;#d=Promise.resolve();#f=0;#m;#p;constructor(t,s){this.#m=t,this.#p=s;let e=[this.#s.node,this.#t.node,this.#e];this.nodes=[h("div",{class:"board",part:"board"},e),this.#i,this.#o,this.#c],this.orient("red")}orient(t){t!==this.#a&&(this.#a=t,this.#s.orient(t),this.#t.orient(t),this.#g())}show(t,{movable:s=!1,lastMove:e=t.last_move,arrows:o=[],lit:n=[],answers:a={},caption:r}={}){let c=s?t.legal_moves:[],u={position:t,lastMove:e,arrows:o,lit:n,answers:a,caption:r??ot(t,s)};return this.#w(async()=>{let l=t.board===this.#t.board&&String(c.map(lt))===this.#y;l||(this.#A(),e&&this.#f<=Rt&&this.#E(e,t.board)&&await this.#t.play(e),this.#t.set(t.board),this.#n=new x(c));let d=r!=null||u.caption!==this.#r.caption;this.#r=u,d&&(this.#h=null),(!l||d||!s)&&this.#b(),this.#g()})}showHint(t){return this.#w(()=>{t.fen!==this.#r.position.fen||this.#t.board!==this.#r.position.board||(this.#u=t,this.#h=nt(t),this.#n.select(null),this.#b(),this.#g())})}showWarning(t){return this.#w(()=>t===null?this.#b():this.#v(t,"warning"))}tap(t){if(!this.#n.moves.length)return this.#p(t);this.#n.remainingSquares.includes(t)?this.#T(t,!1):(t===this.#n.from||!this.select(t))&&this.#x(t)}select(t){return this.#n.canMove(t)?(this.#n.select(t),this.#b(),this.#g(),!0):(this.#k(t)&&this.#x(t),!1)}dragTo(t,s){this.#t.hold(t,s)}endDrag(t,s){s!==t&&this.#n.remainingSquares.includes(s)&&this.#T(s,!0)||this.#t.drop(t)}cancel(){this.#s.cancelDrag(),this.#x(null)}get#y(){return String(this.#n.moves.map(lt))}#w(t){return this.#f++,this.#d=this.#d.then(t).catch(reportError).finally(()=>this.#f--),this.#d}#E(t,s){let e=this.#t.board;return e!==s&&e[t.path[0]-1]!=="."&&M(e,t)===s}#k(t){return this.#n.moves.length>0&&S(this.#t.board[t-1])===this.#r.position.turn}#x(t){if(this.#n.select(null),this.#b(),t&&this.#k(t)&&!this.#n.canMove(t)){let e=`You must capture when you can. Jump with the piece on ${[...new Set(this.#n.moves.map(o=>o.path[0]))].join(" or ")}.`;this.#v(this.#r.position.must_capture?e:`The piece on ${t} has no move.`,"warning")}this.#g()}#T(t,s){let e=this.#n.advance(t);return e?this.#S(e,s&&t===e.path.at(-1)):(this.#v("Choose which way to capture.","warning"),this.#g()),!!e}#S(t,s){this.#o.matches(":focus-within")&&this.#s.focus(t.path.at(-1)),this.#r={...this.#r,lastMove:t,caption:`You played ${t.notation}.`},this.#A(),this.#b(),this.#w(async()=>{await this.#t.play(t,{dragged:s}),this.#g()}),this.#m(t)}#A(){this.#n=new x,this.#u=this.#h=null,this.#s.cancelDrag(),this.#g()}#b(){this.#h?this.#v(this.#h,"hint"):this.#v(this.#r.caption,"")}#v(t,s){this.#i.textContent!==t&&k(this.#i,at(t)),this.#i.className=`caption ${s}`}#g(){let{candidates:t,ambiguous:s,from:e,remainingSquares:o}=this.#n,{position:n,lastMove:a}=this.#r,r=this.#u?rt(this.#u.reasons):this.#r.lit;this.#s.mark(c=>{let u=this.#t.board[c-1],l=this.#n.canMove(c),d=t.some(vt=>vt.path.at(-1)===c),w={movable:l,target:d,selected:c===e,waypoint:!d&&o.includes(c),forced:l&&n.must_capture&&e===null,last:!!a?.path.includes(c),lit:e===null&&r.includes(c)},yt=u==="."?"empty":`${S(u)} ${O(u)?"king":"man"}`,E="";return w.selected?E=", selected":o.includes(c)?E=", move here":l&&(E=", can move"),{label:`${c}, ${yt}${E}`,marks:w}}),this.#l=null,k(this.#o,s&&t.map(c=>this.#O(c))),this.#$(),this.#_()}#$(){let{answers:t,lastMove:s}=this.#r,e=o=>()=>{this.#s.focus(s?.path[0]),o()};T(this.#c,Object.entries(t).map(([o,n])=>B(o,e(n),{part:"button","data-key":o})))}#O(t){let s=o=>()=>{this.#l=o,this.#_()},e={onpointerenter:s(t),onfocus:s(t),onpointerleave:s(null)};return B(t.notation,()=>this.#S(t,!1),{part:"button",...e})}#_(){let{lastMove:t,arrows:s}=this.#r,e=this.#l?[this.#l]:this.#n.candidates.filter(ut),n=[...t&&ut(t)&&this.#n.from===null&&!this.#u?[{path:t.path,kind:"trail"}]:[],...s,...this.#u?[{path:this.#u.move.path,kind:"hint"}]:[],...e.map(({path:a})=>({path:a,kind:"route"}))];k(this.#e,n.map(({path:a,kind:r})=>it(a,r,this.#a)))}},lt=i=>i.path.join(" "),ut=i=>i.path.length>2;var Pt=[429,502,503,504],zt=2,Ut=400,It=8e3,jt="Connection lost. Trying again\u2026",Nt="The service is busy. Trying again\u2026",_=class extends Error{constructor(t){super(t.detail),this.problem=t,this.code=t.code}};function dt(i){return String(new URLSearchParams(Object.entries(i).filter(([,t])=>t!=null&&String(t)!=="")))}function U(i,t){return new Promise(s=>{let e=new AbortController,o=()=>{e.abort(),clearTimeout(n),s()},n=setTimeout(o,i);addEventListener("online",o,{signal:e.signal}),t?.addEventListener("abort",o,{signal:e.signal})})}async function Ht(i,t,s,e){let o=new AbortController,n=()=>o.abort(),a=setTimeout(n,e);s?.addEventListener("abort",n,{signal:o.signal}),addEventListener("offline",n,{signal:o.signal});try{let r=await fetch(i,{...t,signal:o.signal});if(r.ok&&t.file)return{response:r,body:await r.blob()};let c=r.headers.get("Content-Type")?.includes("json");return r.status===200&&!c?null:{response:r,body:c&&r.status!==204?await r.json():null}}catch{return null}finally{clearTimeout(a),n()}}async function pt(i,{signal:t,timeoutMs:s=12e3,onRetry:e,...o}={}){let n=0,a=0;try{for(;;n++){t?.throwIfAborted();let r=await Ht(typeof i=="function"?i(n>0):i,o,t,s);if(t?.throwIfAborted(),r?.response.ok)return r.body;let c=r?.response.status,u=c===500?a++<zt:Pt.includes(c);if(r&&!u)throw new _({detail:`The service answered ${c}.`,...r.body});e?.(r?Nt:jt);let l=1e3*Number(r?.response.headers.get("Retry-After")),d=Math.min(Ut*2**n,It)*(.5+Math.random()/2);await U(l||d,t)}}finally{n&&e?.(null)}}var ft="The game changed just then. Have another look.",Dt={not_found:"That could not be found.",not_your_seat:"You are not playing in this game.",hints_disabled:"Hints and reviews are off until this game ends.",not_your_turn:ft,stale_version:ft,game_over:"That game has ended.",not_allowed_now:"That is no longer possible.",too_large:"That is too long to read."},Bt=["invalid_fen","invalid_pdn","invalid_move","illegal_move","capture_required","incomplete_capture","ambiguous_move"],K=i=>Bt.includes(i.code);function Wt(i){return i.split(/(?<=\.) (?=[A-Z])/).filter(s=>!/[`=]|\w_\w/.test(s)).join(" ")}function I(i,t={}){return i instanceof _||reportError(i),(t[i.code]??(K(i)?Wt(i.message):Dt[i.code]))||"Something went wrong. Please try again."}var j=class{color=null;#t=[];#s;#e;#i;#o;constructor(t,s,e,o){this.#s=t,this.#e=s,this.#i=e,this.#o=o}get position(){return this.#t.findLast(({position:t})=>t)?.position??null}get canHint(){return this.#h(this.#t.at(-1)?.position)}get canUndo(){return this.#c>=0}start(){return this.#i.show({board:f},{caption:"Setting up the board\u2026"}),this.#l(async t=>{let{fen:s,moves:e,flyingKings:o,color:n}=this.#s,a=await this.#e.get("position",{fen:s,moves:e,flying_kings:o},t);this.color=n??a.turn,this.#t=[{position:a,lastMove:null}],this.#p(),this.#o("ready",{position:a}),await this.#f(t)})}play(t){return this.#l(async s=>{let e=this.#n;await this.#m(t,"player",s);let o=this.#s.warns()&&!this.position.result&&await this.#a(e,t,s);o?this.#r(o):await this.#f(s)})}hint(){if(!this.canHint)return;this.#i.showWarning(q);let t=async s=>{let e=await this.#e.get("position/hint",this.#n,s);this.#i.showHint(e),this.#o("hint",{hint:e})};this.#e.join(t,s=>this.#d(s))}undo(){this.canUndo&&this.#l(()=>{this.#t.length=this.#c+1,this.#p(),this.#o("undo",{position:this.position})})}get#c(){return this.#t.slice(0,-1).findLastIndex(({position:t})=>this.#h(t))}get#n(){let t=this.#t.findLastIndex(({lastMove:c})=>!c?.captures.length),[s,...e]=this.#t.slice(Math.max(t-1,0)),{fen:o,moves:n,flyingKings:a}=this.#s,r=e.length?s.position.resume:{fen:o,moves:n?[n]:[],flying_kings:a};return{...r,moves:[...r.moves,...e.map(({lastMove:c})=>c.notation)]}}async#a(t,s,e){let o={...t,move:s.notation},n=await this.#e.get("position/hint",o,e).catch(()=>null);e.throwIfAborted();let a=n?.judgement==="mistake"&&n.reasons[0].gives>n.reasons[0].takes;return n?.judgement==="blunder"||a?n:null}#r(t){let{position:s,lastMove:e}=this.#t.at(-1),[o]=t.reasons,n=o.squares.map(r=>r===e.path[0]?e.path.at(-1):r),a={"Take it back":()=>this.undo(),"Play on":()=>this.#u()};this.#i.show(s,{lastMove:e,lit:n,answers:a,caption:`Careful! ${o.text}`}),this.#o("blunder",{hint:t})}#u(){this.#p(),this.#l(t=>this.#f(t))}#h(t){return!!t&&!t.result&&(!this.#s.level||t.turn===this.color)}#l(t){return this.#e.replace(t,s=>this.#d(s))}#d(t){this.#t=this.#t.filter(({position:e})=>e);let s=K(t)||t.code==="invalid_request";this.position?this.#p(this.canHint?{}:{"Try again":()=>this.#u()}):this.#i.show({board:f},{answers:s?{}:{"Try again":()=>this.start()}}),this.#i.showWarning(s?Yt(t):I(t)),this.#o("error",{code:t.code,detail:t.message})}async#f(t){if(this.position.result||this.#h(this.position))return;let s={...this.position.resume,level:this.#s.level},{move:e}=await this.#e.get("position/hint",s,t);await this.#m(e,"computer",t)}async#m(t,s,e){let o=this.position,n=o.turn,a={lastMove:{...t,color:n,source:s}};this.#t.push(a);let r=a.position=await this.#e.after(o,t,e);this.#p(),this.#o("move",{move:t,color:n,source:s,position:r}),r.result&&this.#o("result",{...r.result,position:r})}#p(t){let{position:s,lastMove:e}=this.#t.at(-1),o=this.#h(s),n;if(this.#s.level&&!s.result){let a=e?`${p(e.color)} played ${e.notation}. `:"";n=o?a+L(s):`${p(s.turn)} is thinking\u2026`}this.#i.show(s,{movable:o,lastMove:e,caption:n,answers:t})}};function Yt({message:i,problem:t}){let s=Object.values(t.errors??{}).flat();return[i,...s.filter(e=>typeof e=="string"&&!i.includes(e))].join(" ")}var Ft=300,mt=700,Kt="There is no such puzzle.",N=class{position=null;#t=null;#s=null;#e="loading";#i={mistakes:0,hints:0,revealed:!1};#o;#c;#n;#a;constructor(t,s,e,o){this.#o=t,this.#c=s,this.#n=e,this.#a=o}get color(){return this.#t?.turn}get canHint(){return this.#e==="solving"}get canUndo(){return this.#e==="wrong"}get canReveal(){return this.canHint||this.canUndo}start(){return this.#n.show({board:f},{caption:"Setting up the board\u2026"}),this.#y(async t=>{let s=this.#t=await this.#c.get(`puzzles/${encodeURIComponent(this.#o)}`,{},t);this.#s={moves:[],position:s.position,lastMove:null,hints:0},this.#d(),this.#a("ready",{position:s.position,puzzle:s})})}play(t){return this.#e="answering",this.#y(async s=>{let e=await this.#h(t.notation,"player",s);e.status==="wrong"?this.#f(e):e.status==="solved"?this.#m(e):this.#d(`${t.notation} is right. `)})}hint(){if(!this.canHint)return;let t=this.#s,s=async e=>{let{move:o,reasons:n}=await this.#u(this.#r,e),a={fen:t.position.fen,move:o,reasons:n},[r]=o.path;this.#i.hints+=t.hints<2,++t.hints>1?this.#n.showHint(a):this.#p({movable:!0,lit:[r],caption:`Hint: look at the piece on ${r}.`}),this.#a("hint",{hint:a})};this.#n.showWarning(q),this.#c.join(s,e=>this.#w(e))}undo(){this.canUndo&&(this.#d(),this.#a("undo",{position:this.position}))}reveal(){if(this.canReveal)return this.#i.revealed=!0,this.#e="answering",this.#p({caption:"The solution\u2026"}),this.#y(async t=>{let s;do await U(mt,t),s=await this.#h(this.#r,"solution",t);while(s.status==="continue");this.#m(s)})}get#r(){return this.#t.solution[this.#s.moves.length]}#u(t,s){return this.#c.post(`puzzles/${this.#t.id}/moves`,{moves:this.#s.moves,move:t},s)}async#h(t,s,e){let{moves:o,position:n}=this.#s,a=await this.#u(t,e),{move:r,reply:c}=a,u=c?await this.#c.after(n,r,e):a.position;if(await this.#l(r,s,u,e),c&&(await U(s==="player"?Ft:mt,e),await this.#l(c,"computer",a.position,e)),a.status==="wrong")return a;let l=c?[r.notation,c.notation]:[r.notation];return this.#s={moves:[...o,...l],position:a.position,lastMove:c??r,hints:0},a}async#l(t,s,e,o){o.throwIfAborted();let n=C(e.turn);this.position=e,await this.#n.show(e,{lastMove:t,caption:`${p(n)} plays ${t.notation}.`}),o.throwIfAborted(),this.#a("move",{move:t,color:n,source:s,position:e})}#d(t=""){let{position:s,lastMove:e}=this.#s,o=e&&`${p(C(s.turn))} played ${e.notation}.`;this.#e="solving",this.#p({movable:!0,caption:o?`${t}${o} ${L(s)}`:tt(this.#t)})}#f({move:t,reply:s,line:e,position:o,reasons:n}){this.#e="wrong",this.#i.mistakes++;let a=`Not this one. ${v(n)}`;this.#n.show(o,{lastMove:s??t,caption:a,answers:{"Try again":()=>this.undo()}}),this.#a("wrong",{puzzle:this.#t,move:t,reply:s,line:e,reasons:n})}#m({reasons:t}){this.#e="done";let s=`${v(t.slice(0,1))} The solution is ${this.#t.solution.join(", ")}.`;this.#p({caption:this.#i.revealed?s:`Solved! ${v(t)}`}),this.#a(this.#i.revealed?"revealed":"solved",{puzzle:this.#t,mistakes:this.#i.mistakes,hints:this.#i.hints})}#p(t){let{position:s,lastMove:e}=this.#s;this.position=s,this.#n.show(s,{lastMove:e,...t})}#y(t){return this.#c.replace(t,s=>this.#w(s))}#w(t){let s=t.code==="not_found"?{}:{"Try again":()=>this.start()};this.#s?this.#d():this.#n.show({board:f},{answers:s}),this.#n.showWarning(I(t,{not_found:Kt})),this.#a("error",{code:t.code,detail:t.message})}};var H=class{#t=new AbortController;#s;#e;constructor(t,s){this.#s=t,this.#e=s}replace(t,s){return this.stop(),this.#t=new AbortController,this.join(t,s)}async join(t,s){let{signal:e}=this.#t;try{await t(e)}catch(o){e.aborted||s(o)}}stop(){this.#t.abort()}get(t,s,e){return this.#i(`${t}?${dt(s)}`,{signal:e})}post(t,s,e){return this.#i(t,{method:"POST",body:JSON.stringify(s),signal:e})}after({resume:t},s,e){return this.get("position",{...t,moves:[...t.moves,s.notation]},e)}#i(t,s){let e=o=>s.signal.aborted||this.#e.showWarning(o);return pt(`${this.#s}/v1/${t}`,{...s,onRetry:e})}};var gt=`:host {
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
`;var wt=`.board {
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
`;var bt=new CSSStyleSheet;bt.replaceSync(gt+wt);var G=class extends HTMLElement{static observedAttributes=[...F,...st];#t=new z(t=>this.#o?this.#h(this.#o.play(t)):this.#d("pick",{move:t}),t=>A(this).controlled&&this.#d("square",{square:t}));#s=new $(()=>this.#l());#e=h("div",{class:"controls",part:"controls"});#i=h("div",{class:"frame",part:"frame"},this.#t.nodes,this.#e);#o=null;#c=null;#n=null;#a=!0;constructor(){super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[bt],t.append(h("div",{class:"width"}),this.#i);let s=({target:e})=>e.matches(".choices button")&&this.#s.settle();this.#i.addEventListener("click",s,{capture:!0})}connectedCallback(){this.#r()}disconnectedCallback(){queueMicrotask(()=>{this.isConnected||(this.#c?.stop(),this.#a=!0)})}attributeChangedCallback(t,s,e){s!==e&&((F.includes(t)||!this.#o)&&(this.#a=!0),this.#r())}get position(){return this.#o?this.#o.position:this.#n}hint(){this.#o?.hint()}undo(){this.#o?.undo()}reveal(){this.#h(this.#o?.reveal?.())}reset(){this.#a=!0,this.#r()}show(t,s){return this.#n=t,this.#t.show(t,s)}showHint(t){return this.#t.showHint(t)}#r(){this.#l(),queueMicrotask(()=>this.#a&&this.isConnected&&this.#u())}#u(){this.#a=!1,this.#c?.stop(),this.#o=null;let t=A(this);if(t.controlled)return;if(t.fault){this.#t.show({board:f}),this.#t.showWarning(t.fault),this.#d("error",{code:"invalid_request",detail:t.fault});return}this.#c=new H(t.server,this.#t);let s=[this.#c,this.#t,(e,o)=>this.#d(e,o)];this.#o=t.puzzle?new N(t.puzzle,...s):new j({...t,warns:()=>A(this).warnings},...s),this.#h(this.#o.start())}async#h(t){this.#l(),await t,this.#l()}#l(){let{orientation:t,color:s,numbers:e,controlled:o,controls:n,hints:a,puzzle:r}=A(this),c=(u,l,d,w)=>this.#s.button(u,l,{part:"button",enabled:!!d,...w});this.#t.orient(t??this.#o?.color??s??"red"),this.#i.classList.toggle("numbered",e),this.#e.hidden=o||!n,T(this.#e,a&&c("Hint",()=>this.hint(),this.#o?.canHint,{class:"gold"}),r?c("Solution",()=>this.reveal(),this.#o?.canReveal):c("Undo",()=>this.undo(),this.#o?.canUndo),c(r?"Start over":"New game",()=>this.reset(),!0))}#d(t,s){this.#l(),this.dispatchEvent(new CustomEvent(`checkers-${t}`,{detail:s,bubbles:!0,composed:!0}))}};customElements.get("checkers-board")||customElements.define("checkers-board",G);})();
