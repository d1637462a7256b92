(()=>{var Y=new WeakMap;function $t(i){Y.get(i.currentTarget)[i.type]?.(i)}function tt(i,t){Y.set(i,t);for(let e of Object.keys(t))i.addEventListener(e,$t)}function et(i,t,e){let s={};for(let[n,o]of Object.entries(t))typeof o=="function"?s[n.replace(/^on/,"")]=o:o!==!1&&o!=null&&i.setAttribute(n,o===!0?"":o);return tt(i,s),k(i,...e),i}function st(i){return i.flat(1/0).map(t=>t instanceof Node?t:new Text(t===!1?"":t??""))}function k(i,...t){i.replaceChildren(...st(t))}function T(i,...t){let e=st(t);for(let[s,n]of e.entries()){let o=i.childNodes[s];o?o.nodeName!==n.nodeName||o.dataset?.key!==n.dataset?.key?o.replaceWith(n):o instanceof Element?Mt(o,n):o.data!==n.data&&(o.data=n.data):i.append(n)}for(;i.childNodes.length>e.length;)i.lastChild.remove()}function Mt(i,t){for(let e of i.getAttributeNames())t.hasAttribute(e)||i.removeAttribute(e);for(let{name:e,value:s}of t.attributes)i.getAttribute(e)!==s&&i.setAttribute(e,s);tt(i,Y.get(t)),T(i,...t.childNodes)}function u(i,t={},...e){return et(document.createElement(i),t,e)}function w(i,t={},...e){return et(document.createElementNS("http://www.w3.org/2000/svg",i),t,e)}function K(i,t,e={}){return u("button",{type:"button",onclick:t,...e},i)}var Rt=500,$=class{#t=0;#e=null;#s;#n;constructor(t){this.#n=t}get ready(){return!this.#t&&this.#e===null}settle(){clearTimeout(this.#e),this.#e=setTimeout(()=>{this.#e=null,this.#n()},Rt)}mean(t){this.#s!==void 0&&this.#s!==t&&this.settle(),this.#s=t}async during(t){this.#t++;try{let e=t();this.#n(),await e}finally{this.#t--,this.#n()}}press(t){this.ready&&(this.settle(),this.during(t))}button(t,e,{enabled:s=!0,...n}={}){return u("button",{type:"button",onclick:()=>s&&this.press(e),...this.#i(t,s),...n},t)}link(t,e,s={}){return u("a",{href:e,onclick:o=>this.ready||o.preventDefault(),class:"button",...this.#i(t,!0),...s},t)}#i(t,e){return{"data-key":t,...qt(e,this.ready)}}};function qt(i,t=!0){return{"data-unavailable":!i,"aria-disabled":String(!i||!t)}}var M={english:{name:"English",opens:"red"},russian:{name:"Russian",opens:"white",algebraic:!0},brazilian:{name:"Brazilian",opens:"white",algebraic:!0},pool:{name:"Pool",opens:"red"},italian:{name:"Italian",opens:"white",mirrored:!0}},R=Object.keys(M),it=({variant:i})=>M[i]??M.english;function Ct({variant:i,flying_kings:t}){return i&&i!=="english"?{variant:i}:String(t)==="true"?{flying_kings:!0}:{}}var nt=["variant","flying-kings"],ot=(i,t)=>Ct({variant:i("variant"),flying_kings:t("flying-kings")});var Lt=Object.fromEntries(R.map(i=>[i,M[i].name])),de={english:"English",flying:"Flying kings",...Lt};var y=Array.from({length:32},(i,t)=>t+1),rt=(i,t={})=>({...it(t),bottom:i});function f(i,{bottom:t,mirrored:e=!1}){let s=t==="red"?32-i:i-1,n=Math.floor(s/4);return{x:2*(s%4)+(n+1+e)%2,y:n}}function S(i,{algebraic:t}){let{x:e,y:s}=f(i,{bottom:"white"});return t?`${"abcdefgh"[e]}${8-s}`:String(i)}function at(i,t,e){return y.find(s=>{let n=f(s,e);return n.x===i&&n.y===t})}function b(i,{x:t,y:e}){i.style.setProperty("--x",t),i.style.setProperty("--y",e)}var m=".".repeat(32),A=i=>({r:"red",w:"white"})[i.toLowerCase()],q=i=>i==="R"||i==="W";function C(i,t){let e=[...i],s=e[t.path[0]-1];for(let n of[t.path[0],...t.captures])e[n-1]=".";return e[t.path.at(-1)-1]=t.crowns?s.toUpperCase():s,e.join("")}var p=i=>i[0].toUpperCase()+i.slice(1),L=i=>i==="red"?"white":"red",P=i=>i.must_capture?"You must capture.":"Your move.",Pt=({winner:i,reason:t})=>!i&&t==="abandoned";function ct({winner:i,reason:t}){let e=p(L(i));return{no_pieces:`${e} has no pieces left.`,no_moves:`${e} has no move left.`,resigned:`${e} resigned.`,timeout:`${e} ran out of time.`,abandoned:i?`${e} ran out of time too often.`:"The game was abandoned.",repetition:"The same position came up too often.",move_limit:"The limit on moves with no progress was reached.",forty_moves:"Forty moves passed with no capture or crowning.",agreed:"Both sides agreed."}[t]??""}function ht(i){return Pt(i)?`No result. ${ct(i)}`:`${i.winner?`${p(i.winner)} wins.`:"Draw."} ${ct(i)}`.trim()}var v=i=>i.map(({text:t})=>t).join(" "),lt=({turn:i,goal:t})=>`${p(i)} to play and ${t}.`,I="Looking for the best move\u2026",V=["beginner","easy","casual","medium","strong","hard","expert"];var J=["fen","moves","level","color","puzzle","server","key","controlled",...nt],ut=["orientation","hints","controls","numbers","warnings"],It=["off","false","no","none","0"],G=new Map(Object.entries({red:"red",black:"red",white:"white"})),Ut=document.currentScript??document.querySelector('script[src$="/widget.js"]'),Nt=new URL(".",Ut?.src||location.origin).href;function _(i){let t=a=>i.getAttribute(a)?.trim(),e=a=>t(a)?.toLowerCase(),s=(a,c)=>i.hasAttribute(a)?!It.includes(e(a)):c,n=s("level",!0)?e("level")||"medium":null,o=["color","orientation"].find(a=>e(a)&&!G.has(e(a)));return{fault:[o&&`The ${o} attribute must be red or white.`,n&&!V.includes(n)&&`The level attribute must be ${V.join(", ")} or off.`,e("variant")&&!R.includes(e("variant"))&&`The variant attribute must be one of ${R.join(", ")}.`].find(Boolean),server:(t("server")??Nt).replace(/\/+$/,""),key:t("key"),fen:t("fen"),moves:t("moves"),level:n,color:G.get(e("color")),rules:ot(e,s),puzzle:i.hasAttribute("puzzle")&&(["","daily"].includes(e("puzzle"))?"daily":t("puzzle")),controlled:s("controlled",!1),orientation:G.get(e("orientation")),hints:s("hints",!0),controls:s("controls",!0),numbers:s("numbers",!0),warnings:s("warnings",!1)}}var zt=.36,jt=.2;function dt(i,t,e){let s=e/Math.hypot(t.x-i.x,t.y-i.y);return{x:i.x+(t.x-i.x)*s,y:i.y+(t.y-i.y)*s}}function pt(i,t,e){let s=i.map(h=>f(h,e)).map(({x:h,y:d})=>({x:h+.5,y:d+.5})),n=s.at(-1),o=dt(n,s.at(-2),zt),r=[dt(s[0],s[1],jt),...s.slice(1,-1),o],a={x:(n.y-o.y)*.65,y:(o.x-n.x)*.65},c=[n,...[1,-1].map(h=>({x:o.x+h*a.x,y:o.y+h*a.y}))],l=h=>h.map(({x:d,y:g})=>`${d.toFixed(3)},${g.toFixed(3)}`).join(" ");return w("g",{class:`arrow ${t}`,"data-path":i.join(" ")},w("polyline",{points:l(r)}),w("polygon",{points:l(c)}))}function ft(i,t){if(i.result)return ht(i.result);if(!i.turn)return"";let e=`${p(i.turn)} to move.`;return t&&i.must_capture?`${e} You must capture.`:e}function mt({move:i,reasons:t}){let e=v(t);return e.startsWith(i.notation)?`Hint: ${e}`:`Hint: ${i.notation}. ${e}`.trim()}var gt=i=>i.flatMap(({squares:t})=>t??[]);function wt(i){return u("span",{},i.split(/([a-h]?\d+-[a-h]?\d+)/).map((t,e)=>e%2?u("b",{},t):t))}var x=class{from=null;candidates=[];ambiguous=!1;#t=0;constructor(t=[]){this.moves=t}canMove(t){return this.moves.some(e=>e.path[0]===t)}select(t){this.candidates=this.moves.filter(e=>e.path[0]===t),this.from=this.candidates.length?t:null,this.ambiguous=!1,this.#t=0}get remainingSquares(){return this.candidates.flatMap(t=>t.path.slice(this.#t+1))}advance(t){let e=o=>o.path[this.#t+1]===t,s=this.candidates.filter(o=>e(o)||o.path.at(-1)===t),n=this.candidates.filter(o=>o.path.includes(t,this.#t+1));return this.candidates=s.length?s:n,this.candidates.length===1?this.candidates[0]:(this.candidates.every(e)&&this.#t++,this.ambiguous=!0,null)}};var Ht=190,Dt="M3 17 1.5 6.5 7.5 11 12 3l4.5 8 6-4.5L21 17zM3 19h18v2.5H3z",U=class{node=u("div",{class:"pieces"});board=m;#t=new Map;#e;orient(t){this.#e=t;for(let e of this.#t.keys())this.drop(e)}set(t){for(let e of y){let s=t[e-1];s!==this.board[e-1]&&(this.#t.get(e)?.remove(),this.#t.delete(e),s!=="."&&this.#s(e,s))}this.board=t}async play(t,{dragged:e=!1}={}){let s=this.#t.get(t.path[0]),n=t.captures.map(r=>this.#t.get(r)),o=document.hidden||matchMedia("(prefers-reduced-motion: reduce)").matches;s.classList.remove("held"),s.classList.add("moving");for(let[r,a]of t.path.slice(1).entries())b(s,f(a,this.#e)),n[r]?.classList.add("taken"),!o&&!e&&await new Promise(c=>setTimeout(c,Ht));s.classList.remove("moving"),t.crowns&&s.classList.add("king");for(let r of n)r?.remove();for(let r of[t.path[0],...t.captures])this.#t.delete(r);this.#t.set(t.path.at(-1),s),this.board=C(this.board,t)}hold(t,{x:e,y:s}){let n=this.#t.get(t);n.classList.add("held"),b(n,{x:e-.5,y:s-.5})}drop(t){let e=this.#t.get(t);e&&(e.classList.remove("held"),b(e,f(t,this.#e)))}#s(t,e){let s=w("svg",{viewBox:"0 0 24 24"},w("path",{d:Dt})),n=u("div",{class:`piece ${A(e)}`},u("div",{class:"disc"},s));n.classList.toggle("king",q(e)),b(n,f(t,this.#e)),this.#t.set(t,n),this.node.append(n)}};var Bt=.2,Wt=600,bt=11,yt={ArrowLeft:-1,ArrowRight:1,ArrowUp:-4,ArrowDown:4},N=class{node=u("div",{class:"squares",role:"group","aria-label":"Checkers board"});#t=new Map;#e;#s;#n=null;#i=-1/0;constructor(t){this.#s=t;for(let e of y){let s={type:"button","data-square":e,tabindex:e===bt?0:-1,onclick:n=>this.#a(n,e),onpointerdown:n=>this.#o(n,e),onkeydown:n=>this.#h(n,e),onfocus:()=>this.#t.forEach((n,o)=>n.tabIndex=o===e?0:-1)};this.#t.set(e,u("button",s,u("span")))}this.node.append(...this.#t.values()),this.node.addEventListener("pointermove",e=>this.#r(e)),this.node.addEventListener("pointerup",e=>this.#c(e)),this.node.addEventListener("pointercancel",e=>this.#c(e))}orient(t){this.#e=t;for(let[e,s]of this.#t)b(s,f(e,t)),s.firstChild.textContent=S(e,t)}mark(t){for(let[e,s]of this.#t){let{label:n,marks:o}=t(e);s.setAttribute("aria-label",n);for(let[r,a]of Object.entries(o))s.classList.toggle(r,a)}}focus(t=bt){this.#t.get(t)?.focus({preventScroll:!0})}cancelDrag(){let t=this.#n;this.#n=null,t?.dragging&&this.#s.endDrag(t.square,void 0)}#l(t){let e=this.node.getBoundingClientRect();return{x:8*(t.clientX-e.left)/e.width,y:8*(t.clientY-e.top)/e.height}}#o(t,e){!t.isPrimary||t.button!==0||(this.cancelDrag(),this.#i=-1/0,this.#n={square:e,start:this.#l(t),dragging:!1})}#r(t){let e=this.#n;if(!e||!t.isPrimary)return;if(!t.buttons)return this.cancelDrag();let s=this.#l(t);if(!e.dragging){if(Math.hypot(s.x-e.start.x,s.y-e.start.y)<Bt)return;if(!this.#s.select(e.square))return this.cancelDrag();e.dragging=!0,this.node.setPointerCapture(t.pointerId)}let n=o=>Math.min(Math.max(o,.3),7.7);this.#s.dragTo(e.square,{x:n(s.x),y:n(s.y)})}#c(t){if(!t.isPrimary)return;let e=this.#n;if(t.type==="pointercancel"||!e)return this.cancelDrag();if(this.#n=null,this.#i=t.timeStamp,!e.dragging)return this.#s.tap(e.square);let{x:s,y:n}=this.#l(t);this.#s.endDrag(e.square,at(Math.floor(s),Math.floor(n),this.#e))}#a(t,e){(!t.detail||t.timeStamp-this.#i>Wt)&&this.#s.tap(e)}#h(t,e){t.key==="Escape"&&this.#s.cancel(),t.key in yt&&(t.preventDefault(),this.focus(e+yt[t.key]*(this.#e.bottom==="red"?-1:1)))}};var Ft=3,z=class{#t=new U;#e=new N(this);#s=w("svg",{class:"arrows",viewBox:"0 0 8 8","aria-hidden":"true"});#n=u("p",{class:"caption",part:"caption",role:"status"});#i=u("div",{class:"choices",role:"group","aria-label":"Captures to choose from"});#l=u("div",{class:"choices",part:"answers",role:"group","aria-label":"What to do next"});#o=new x;#r={};#c;#a={position:{},lastMove:null,arrows:[],lit:[],answers:{},caption:""};#h=null;#u=null;#d=null;#p=Promise.resolve();#f=0;#b;#g;constructor(t,e){this.#b=t,this.#g=e;let s=[this.#e.node,this.#t.node,this.#s];this.nodes=[u("div",{class:"board",part:"board"},s),this.#n,this.#i,this.#l],this.orient("red")}orient(t,e=this.#c){t===this.#r.bottom&&e===this.#c||(this.#c=e,this.#r=rt(t,{variant:e}),this.#e.orient(this.#r),this.#t.orient(this.#r),this.#m())}nameOf(t){return S(t,this.#r)}show(t,{movable:e=!1,lastMove:s=t.last_move,arrows:n=[],lit:o=[],answers:r={},caption:a}={}){let c=e?t.legal_moves:[],l={position:t,lastMove:s,arrows:n,lit:o,answers:r,caption:a??ft(t,e)};return this.#v(async()=>{this.orient(this.#r.bottom,t.variant);let h=t.board===this.#t.board&&String(c.map(vt))===this.#x;h||(this.#_(),s&&this.#f<=Ft&&this.#O(s,t.board)&&await this.#t.play(s),this.#t.set(t.board),this.#o=new x(c));let d=a!=null||l.caption!==this.#a.caption;this.#a=l,d&&(this.#u=null),(!h||d||!e)&&this.#w(),this.#m()})}showHint(t){return this.#v(()=>{t.fen!==this.#a.position.fen||this.#t.board!==this.#a.position.board||(this.#h=t,this.#u=mt(t),this.#o.select(null),this.#w(),this.#m())})}showWarning(t){return this.#v(()=>t===null?this.#w():this.#y(t,"warning"))}tap(t){if(!this.#o.moves.length)return this.#g(t);this.#o.remainingSquares.includes(t)?this.#S(t,!1):(t===this.#o.from||!this.select(t))&&this.#k(t)}select(t){return this.#o.canMove(t)?(this.#o.select(t),this.#w(),this.#m(),!0):(this.#T(t)&&this.#k(t),!1)}dragTo(t,e){this.#t.hold(t,e)}endDrag(t,e){e!==t&&this.#o.remainingSquares.includes(e)&&this.#S(e,!0)||this.#t.drop(t)}cancel(){this.#e.cancelDrag(),this.#k(null)}get#x(){return String(this.#o.moves.map(vt))}#v(t){return this.#f++,this.#p=this.#p.then(t).catch(reportError).finally(()=>this.#f--),this.#p}#O(t,e){let s=this.#t.board;return s!==e&&s[t.path[0]-1]!=="."&&C(s,t)===e}#T(t){return this.#o.moves.length>0&&A(this.#t.board[t-1])===this.#a.position.turn}#k(t){if(this.#o.select(null),this.#w(),t&&this.#T(t)&&!this.#o.canMove(t)){let s=`You must capture when you can. Jump with the piece on ${[...new Set(this.#o.moves.map(n=>this.nameOf(n.path[0])))].join(" or ")}.`;this.#y(this.#a.position.must_capture?s:`The piece on ${this.nameOf(t)} has no move.`,"warning")}this.#m()}#S(t,e){let s=this.#o.advance(t);return s?this.#A(s,e&&t===s.path.at(-1)):(this.#y("Choose which way to capture.","warning"),this.#m()),!!s}#A(t,e){this.#i.matches(":focus-within")&&this.#e.focus(t.path.at(-1)),this.#a={...this.#a,lastMove:t,caption:`You played ${t.notation}.`},this.#_(),this.#w(),this.#v(async()=>{await this.#t.play(t,{dragged:e}),this.#m()}),this.#b(t)}#_(){this.#o=new x,this.#h=this.#u=null,this.#e.cancelDrag(),this.#m()}#w(){this.#u?this.#y(this.#u,"hint"):this.#y(this.#a.caption,"")}#y(t,e){this.#n.textContent!==t&&k(this.#n,wt(t)),this.#n.className=`caption ${e}`}#m(){let{candidates:t,ambiguous:e,from:s,remainingSquares:n}=this.#o,{position:o,lastMove:r}=this.#a,a=this.#h?gt(this.#h.reasons):this.#a.lit;this.#e.mark(c=>{let l=this.#t.board[c-1],h=this.#o.canMove(c),d=t.some(Ot=>Ot.path.at(-1)===c),g={movable:h,target:d,selected:c===s,waypoint:!d&&n.includes(c),forced:h&&o.must_capture&&s===null,last:!!r?.path.includes(c),lit:s===null&&a.includes(c)},F=l==="."?"empty":`${A(l)} ${q(l)?"king":"man"}`,O="";return g.selected?O=", selected":n.includes(c)?O=", move here":h&&(O=", can move"),{label:`${this.nameOf(c)}, ${F}${O}`,marks:g}}),this.#d=null,k(this.#i,e&&t.map(c=>this.#M(c))),this.#$(),this.#E()}#$(){let{answers:t,lastMove:e}=this.#a,s=n=>()=>{this.#e.focus(e?.path[0]),n()};T(this.#l,Object.entries(t).map(([n,o])=>K(n,s(o),{part:"button","data-key":n})))}#M(t){let e=n=>()=>{this.#d=n,this.#E()},s={onpointerenter:e(t),onfocus:e(t),onpointerleave:e(null)};return K(t.notation,()=>this.#A(t,!1),{part:"button",...s})}#E(){let{lastMove:t,arrows:e}=this.#a,s=this.#d?[this.#d]:this.#o.candidates.filter(xt),o=[...t&&xt(t)&&this.#o.from===null&&!this.#h?[{path:t.path,kind:"trail"}]:[],...e,...this.#h?[{path:this.#h.move.path,kind:"hint"}]:[],...s.map(({path:r})=>({path:r,kind:"route"}))];k(this.#s,o.map(({path:r,kind:a})=>pt(r,a,this.#r)))}},vt=i=>i.path.join(" "),xt=i=>i.path.length>2;var Yt=[429,502,503,504],Kt=2,Vt=400,Gt=8e3,Jt=2e3,Qt="Connection lost. Trying again\u2026",Zt="The service is busy. Trying again\u2026",E=class extends Error{constructor(t){super(t.detail),this.problem=t,this.code=t.code}};function Q(i){return String(new URLSearchParams(Object.entries(i).filter(([,t])=>t!=null&&String(t)!=="")))}function j(i,t){return new Promise(e=>{let s=new AbortController,n=()=>{s.abort(),clearTimeout(o),e()},o=setTimeout(n,i);addEventListener("online",n,{signal:s.signal}),t?.addEventListener("abort",n,{signal:s.signal})})}async function Xt(i,t){try{let e=await fetch(i,t);if(e.ok&&t.file)return{response:e,body:await e.blob()};let s=e.headers.get("Content-Type")?.includes("json");return e.status===200&&!s?null:{response:e,body:s&&e.status!==204?await e.json():null}}catch{return null}}function te(i,t,e,s,n){let o=new AbortController,r=()=>o.abort(),a=[setTimeout(r,s)];return e?.addEventListener("abort",r,{signal:o.signal}),addEventListener("offline",r,{signal:o.signal}),new Promise(c=>{let l=h=>Xt(i(h),{...t,signal:o.signal}).then(c);l(!1);for(let h=n;h<s;h+=Jt)a.push(setTimeout(()=>l(!0),h))}).finally(()=>{a.forEach(clearTimeout),r()})}async function kt(i,{signal:t,timeoutMs:e=12e3,dueMs:s=1/0,onRetry:n,...o}={}){let r=0,a=0,c=l=>typeof i=="function"?i(l||r>0):i;try{for(;;r++){t?.throwIfAborted();let l=await te(c,o,t,e,s);if(t?.throwIfAborted(),l?.response.ok)return l.body;let h=l?.response.status,d=h===500?a++<Kt:Yt.includes(h);if(l&&!d)throw new E({detail:`The service answered ${h}.`,...l.body});n?.(l?Zt:Qt);let g=1e3*Number(l?.response.headers.get("Retry-After")),F=Math.min(Vt*2**r,Gt)*(.5+Math.random()/2);await j(g||F,t)}}finally{r&&n?.(null)}}var Tt="The game changed just then. Have another look.",ee={not_found:"That could not be found.",not_your_seat:"You are not playing in this game.",hints_disabled:"Hints and reviews are off until this game ends.",not_your_turn:Tt,stale_version:Tt,game_over:"That game has ended.",not_allowed_now:"That is no longer possible.",key_required:"This board needs an API key from the site\u2019s owner.",invalid_key:"The API key does not work on this site.",too_large:"That is too long to read."},se=["invalid_fen","invalid_pdn","invalid_move","illegal_move","capture_required","incomplete_capture","ambiguous_move"],Z=i=>se.includes(i.code);function ie(i){return i.split(/(?<=\.) (?=[A-Z])/).filter(e=>!/[`=]|\w_\w/.test(e)).join(" ")}function H(i,t={}){return i instanceof E||reportError(i),(t[i.code]??(Z(i)?ie(i.message):ee[i.code]))||"Something went wrong. Please try again."}var D=class{color=null;#t=[];#e;#s;#n;#i;constructor(t,e,s,n){this.#e=t,this.#s=e,this.#n=s,this.#i=n,e.onFailure=o=>this.#u(o)}get position(){return this.#t.findLast(({position:t})=>t)?.position??null}get canHint(){return this.#h(this.#t.at(-1)?.position)}get canUndo(){return this.#l>=0}start(){return this.#n.show({board:m},{caption:"Setting up the board\u2026"}),this.#s.replace(async t=>{let{fen:e,moves:s,rules:n,color:o}=this.#e,r=await this.#s.get("position",{fen:e,moves:s,...n},t);this.color=o??r.turn,this.#t=[{position:r,lastMove:null}],this.#f(),this.#i("ready",{position:r}),await this.#d(t)})}play(t){return this.#s.replace(async e=>{let s=this.#o;await this.#p(t,"player",e);let n=this.#e.warns()&&!this.position.result&&await this.#r(s,t,e);n?this.#c(n):await this.#d(e)})}hint(){this.canHint&&(this.#n.showWarning(I),this.#s.join(async t=>{let e=await this.#s.get("position/hint",this.#o,t);this.#n.showHint(e),this.#i("hint",{hint:e})}))}undo(){this.canUndo&&this.#s.replace(()=>{this.#t.length=this.#l+1,this.#f(),this.#i("undo",{position:this.position})})}get#l(){return this.#t.slice(0,-1).findLastIndex(({position:t})=>this.#h(t))}get#o(){let t=this.#t.findLastIndex(({lastMove:c})=>!c?.captures.length),[e,...s]=this.#t.slice(Math.max(t-1,0)),{fen:n,moves:o,rules:r}=this.#e,a=s.length?e.position.resume:{fen:n,moves:o?[o]:[],...r};return{...a,moves:[...a.moves,...s.map(({lastMove:c})=>c.notation)]}}async#r(t,e,s){let n={...t,move:e.notation},o=await this.#s.get("position/hint",n,s).catch(()=>null);s.throwIfAborted();let r=o?.judgement==="mistake"&&o.reasons[0].gives>o.reasons[0].takes;return o?.judgement==="blunder"||r?o:null}#c(t){let{position:e,lastMove:s}=this.#t.at(-1),[n]=t.reasons,o=n.squares.map(a=>a===s.path[0]?s.path.at(-1):a),r={"Take it back":()=>this.undo(),"Play on":()=>this.#a()};this.#n.show(e,{lastMove:s,lit:o,answers:r,caption:`Careful! ${n.text}`}),this.#i("blunder",{hint:t})}#a(){this.#f(),this.#s.replace(t=>this.#d(t))}#h(t){return!!t&&!t.result&&(!this.#e.level||t.turn===this.color)}#u(t){this.#t=this.#t.filter(({position:s})=>s);let e=Z(t)||t.code==="invalid_request";this.position?this.#f(this.canHint?{}:{"Try again":()=>this.#a()}):this.#n.show({board:m},{answers:e?{}:{"Try again":()=>this.start()}}),this.#n.showWarning(e?ne(t):H(t)),this.#i("error",{code:t.code,detail:t.message})}async#d(t){if(this.position.result||this.#h(this.position))return;let e={...this.position.resume,level:this.#e.level},{move:s}=await this.#s.get("position/hint",e,t);await this.#p(s,"computer",t)}async#p(t,e,s){let n=this.position,o=n.turn,r={lastMove:{...t,color:o,source:e}};this.#t.push(r);let a=r.position=await this.#s.after(n,t,s);this.#f(),this.#i("move",{move:t,color:o,source:e,position:a}),a.result&&this.#i("result",{...a.result,position:a})}#f(t){let{position:e,lastMove:s}=this.#t.at(-1),n=this.#h(e),o;if(this.#e.level&&!e.result){let r=s?`${p(s.color)} played ${s.notation}. `:"";o=n?r+P(e):`${p(e.turn)} is thinking\u2026`}this.#n.show(e,{movable:n,lastMove:s,caption:o,answers:t})}};function ne({message:i,problem:t}){let e=Object.values(t.errors??{}).flat();return[i,...e.filter(s=>typeof s=="string"&&!i.includes(s))].join(" ")}var oe=300,St=700,re="There is no such puzzle.",B=class{position=null;#t=null;#e=null;#s="loading";#n={mistakes:0,hints:0,revealed:!1};#i;#l;#o;#r;#c;constructor({puzzle:t,rules:e},s,n,o){this.#i=t,this.#l=t==="daily"?{variant:e.variant}:{},this.#o=s,this.#r=n,this.#c=o,s.onFailure=r=>this.#x(r)}get color(){return this.#t?.turn}get canHint(){return this.#s==="solving"}get canUndo(){return this.#s==="wrong"}get canReveal(){return this.canHint||this.canUndo}start(){return this.#r.show({board:m},{caption:"Setting up the board\u2026"}),this.#o.replace(async t=>{let e=this.#t=await this.#o.get(`puzzles/${encodeURIComponent(this.#i)}`,this.#l,t);this.#e={moves:[],position:e.position,lastMove:null,hints:0},this.#p(),this.#c("ready",{position:e.position,puzzle:e})})}play(t){return this.#s="answering",this.#o.replace(async e=>{let s=await this.#u(t.notation,"player",e);s.status==="wrong"?this.#f(s):s.status==="solved"?this.#b(s):this.#p(`${t.notation} is right. `)})}hint(){if(!this.canHint)return;let t=this.#e;this.#r.showWarning(I),this.#o.join(async e=>{let{move:s,reasons:n}=await this.#h(this.#a,e),o={fen:t.position.fen,move:s,reasons:n},[r]=s.path;this.#n.hints+=t.hints<2,++t.hints>1?this.#r.showHint(o):this.#g({movable:!0,lit:[r],caption:`Hint: look at the piece on ${this.#r.nameOf(r)}.`}),this.#c("hint",{hint:o})})}undo(){this.canUndo&&(this.#p(),this.#c("undo",{position:this.position}))}reveal(){if(this.canReveal)return this.#n.revealed=!0,this.#s="answering",this.#g({caption:"The solution\u2026"}),this.#o.replace(async t=>{let e;do await j(St,t),e=await this.#u(this.#a,"solution",t);while(e.status==="continue");this.#b(e)})}get#a(){return this.#t.solution[this.#e.moves.length]}#h(t,e){return this.#o.post(`puzzles/${this.#t.id}/moves`,{moves:this.#e.moves,move:t},e)}async#u(t,e,s){let{moves:n,position:o}=this.#e,r=await this.#h(t,s),{move:a,reply:c}=r,l=c?await this.#o.after(o,a,s):r.position;if(await this.#d(a,e,l,s),c&&(await j(e==="player"?oe:St,s),await this.#d(c,"computer",r.position,s)),r.status==="wrong")return r;let h=c?[a.notation,c.notation]:[a.notation];return this.#e={moves:[...n,...h],position:r.position,lastMove:c??a,hints:0},r}async#d(t,e,s,n){n.throwIfAborted();let o=L(s.turn);this.position=s,await this.#r.show(s,{lastMove:t,caption:`${p(o)} plays ${t.notation}.`}),n.throwIfAborted(),this.#c("move",{move:t,color:o,source:e,position:s})}#p(t=""){let{position:e,lastMove:s}=this.#e,n=s&&`${p(L(e.turn))} played ${s.notation}.`;this.#s="solving",this.#g({movable:!0,caption:n?`${t}${n} ${P(e)}`:lt(this.#t)})}#f({move:t,reply:e,line:s,position:n,reasons:o}){this.#s="wrong",this.#n.mistakes++;let r=`Not this one. ${v(o)}`;this.#r.show(n,{lastMove:e??t,caption:r,answers:{"Try again":()=>this.undo()}}),this.#c("wrong",{puzzle:this.#t,move:t,reply:e,line:s,reasons:o})}#b({reasons:t}){this.#s="done";let e=`${v(t.slice(0,1))} The solution is ${this.#t.solution.join(", ")}.`;this.#g({caption:this.#n.revealed?e:`Solved! ${v(t)}`}),this.#c(this.#n.revealed?"revealed":"solved",{puzzle:this.#t,mistakes:this.#n.mistakes,hints:this.#n.hints})}#g(t){let{position:e,lastMove:s}=this.#e;this.position=e,this.#r.show(e,{lastMove:s,...t})}#x(t){let e=t.code==="not_found"?{}:{"Try again":()=>this.start()};this.#e?this.#p():this.#r.show({board:m},{answers:e}),this.#r.showWarning(H(t,{not_found:re})),this.#c("error",{code:t.code,detail:t.message})}};var W=class{onFailure;#t=new AbortController;#e;#s;#n;constructor({server:t,key:e},s){this.#s=e,this.#e=t,this.#n=s}replace(t){return this.stop(),this.#t=new AbortController,this.join(t)}async join(t){let{signal:e}=this.#t;try{await t(e)}catch(s){e.aborted||this.onFailure(s)}}stop(){this.#t.abort()}get(t,e,s){return this.#i(`${t}?${Q({...e,key:this.#s})}`,{signal:s})}post(t,e,s){return this.#i(`${t}?${Q({key:this.#s})}`,{method:"POST",body:JSON.stringify(e),signal:s})}after({resume:t},e,s){return this.get("position",{...t,moves:[...t.moves,e.notation]},s)}#i(t,e){let s=n=>e.signal.aborted||this.#n.showWarning(n);return kt(`${this.#e}/v1/${t}`.replace(/\?$/,""),{...e,onRetry:s})}};var At=`:host {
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
`;var _t=`.board {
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
`;var Et=new CSSStyleSheet;Et.replaceSync(At+_t);var X=class extends HTMLElement{static observedAttributes=[...J,...ut];#t=new z(t=>this.#i?this.#h(this.#i.play(t)):this.#d("pick",{move:t}),t=>_(this).controlled&&this.#d("square",{square:t}));#e=new $(()=>this.#u());#s=u("div",{class:"controls",part:"controls"});#n=u("div",{class:"frame",part:"frame"},this.#t.nodes,this.#s);#i=null;#l=null;#o=null;#r=!0;constructor(){super();let t=this.attachShadow({mode:"open"});t.adoptedStyleSheets=[Et],t.append(u("div",{class:"width"}),this.#n);let e=({target:s})=>s.matches(".choices button")&&this.#e.settle();this.#n.addEventListener("click",e,{capture:!0})}connectedCallback(){this.#c()}disconnectedCallback(){queueMicrotask(()=>{this.isConnected||(this.#l?.stop(),this.#r=!0)})}attributeChangedCallback(t,e,s){e!==s&&((J.includes(t)||!this.#i)&&(this.#r=!0),this.#c())}get position(){return this.#i?this.#i.position:this.#o}hint(){this.#i?.hint()}undo(){this.#i?.undo()}reveal(){this.#h(this.#i?.reveal?.())}reset(){this.#r=!0,this.#c()}show(t,e){return this.#o=t,this.#t.show(t,e)}showHint(t){return this.#t.showHint(t)}#c(){this.#u(),queueMicrotask(()=>this.#r&&this.isConnected&&this.#a())}#a(){this.#r=!1,this.#l?.stop(),this.#i=null;let t=_(this);if(t.controlled)return;if(t.fault){this.#t.show({board:m}),this.#t.showWarning(t.fault),this.#d("error",{code:"invalid_request",detail:t.fault});return}this.#l=new W(t,this.#t);let e=[this.#l,this.#t,(s,n)=>this.#d(s,n)];this.#i=t.puzzle?new B(t,...e):new D({...t,warns:()=>_(this).warnings},...e),this.#h(this.#i.start())}async#h(t){this.#u(),await t,this.#u()}#u(){let{orientation:t,color:e,numbers:s,controlled:n,controls:o,hints:r,puzzle:a}=_(this),c=(l,h,d,g)=>this.#e.button(l,h,{part:"button",enabled:!!d,...g});this.#t.orient(t??this.#i?.color??e??"red"),this.#n.classList.toggle("numbered",s),this.#s.hidden=n||!o,T(this.#s,r&&c("Hint",()=>this.hint(),this.#i?.canHint,{class:"gold"}),a?c("Solution",()=>this.reveal(),this.#i?.canReveal):c("Undo",()=>this.undo(),this.#i?.canUndo),c(a?"Start over":"New game",()=>this.reset(),!0))}#d(t,e){this.#u(),this.dispatchEvent(new CustomEvent(`checkers-${t}`,{detail:e,bubbles:!0,composed:!0}))}};customElements.get("checkers-board")||customElements.define("checkers-board",X);})();
