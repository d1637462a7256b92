### What a player reads, in Portuguese as it is spoken in Brazil. It is model-translated from en.ftl, which says what
### each value means.

## Words and clauses that the sentences share

# The side that the API calls red is Black, except in English draughts. A side is a feminine plural.
dark =
    { $variant ->
        [english] vermelhas
       *[other] pretas
    }
us =
    { $us ->
        [red] { dark }
       *[white] brancas
    }
them =
    { $them ->
        [red] { dark }
       *[white] brancas
    }
man-or-king =
    { $piece ->
        [king] dama
       *[man] pedra
    }
number-given =
    { $gives ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $gives }
    }
pieces-given =
    { $gives ->
        [1] uma peça
       *[other] { number-given } peças
    }
number-taken =
    { $takes ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $takes }
    }
pieces-taken =
    { $takes ->
        [1] uma peça
       *[other] { number-taken } peças
    }
number-counted =
    { $count ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }
pieces-counted =
    { $count ->
        [1] uma peça
       *[other] { number-counted } peças
    }
cost =
    { $takes ->
        [0] { pieces-given }
       *[other] { pieces-given } em troca de { number-taken }
    }
prize =
    { $gives ->
        [0] { pieces-taken }
       *[other] { pieces-taken } em troca de { number-given }
    }
offer =
    { $offer ->
        [left] { $move } deixa o adversário capturar { pieces-given }
        [exchanged] { $move } entrega { pieces-given } em troca de { number-taken }
       *[given] { $move } entrega { pieces-given }
    }
loss =
    { $offer ->
        [left] { $move } deixa o adversário capturar { pieces-given } ({ $line })
       *[given] { $move } perde { cost } ({ $line })
    }
swap =
    { $gives ->
        [1]
            { $takes ->
                [1] uma peça por outra
               *[other] { pieces-given } por { number-taken }
            }
       *[other] { pieces-given } por { number-taken }
    }
trade =
    { $timing ->
        [later] { $move } leva a uma troca de { swap } ({ $line })
       *[now] { $move } troca { swap } ({ $line })
    }
attack-wins = { $move } ataca a { man-or-king } da casa { $square } e acaba por ganhá-la
no-trades = Quem está em desvantagem deve evitar trocas
leaves-row = { $move } tira uma pedra da linha de base, que normalmente convém manter
better = Em vez de { $move }, o lance certo é { $best }
consequence =
    { $effect ->
        [allows_shot] as { them } capturariam { pieces-given } em troca de { number-taken }: { $line }
        [loses_pieces] as { us } perderiam { cost }: { $line }
        [loses_pieces_later] as { us } acabariam perdendo { cost }: { $line }
        [allows_capture] as { them } capturariam { pieces-given }: { $line }
        [allows_recapture] as { them } recuperariam { pieces-given }: { $line }
        [allows_king] as { them } passariam para fazer dama: { $line }
        [allows_trade] as { them }, que estão em vantagem, poderiam trocar peças: { $line }
        [cramps] as { us } ficariam quase sem lances seguros depois de { $line }
        [loses_game] as { us } perderiam a partida contra o melhor jogo do adversário
        [only_draws] a partida terminaria apenas empatada
       *[other]
            { $flaw ->
                [back_row] a linha de base ficaria aberta e { decline }
                [side] uma peça ficaria na lateral e { decline }
               *[none] { decline }
            }
    }
decline =
    { $effect ->
        [loses_advantage] as { us } deixariam escapar a maior parte da vantagem
        [lessens_advantage] a vantagem das { us } diminuiria
        [much_harder] as { us } teriam um jogo muito mais difícil
       *[harder] as { us } teriam um jogo mais difícil
    }
inaccuracies =
    { $inaccuracy ->
        [one] { $inaccuracy } imprecisão
       *[other] { $inaccuracy } imprecisões
    }
mistakes =
    { $mistake ->
        [one] { $mistake } erro
       *[other] { $mistake } erros
    }
blunders =
    { $blunder ->
        [one] { $blunder } erro grave
       *[other] { $blunder } erros graves
    }
faults =
    { $inaccuracy ->
        [0]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] sem erros
                       *[other] { blunders }
                    }
               *[other]
                    { $blunder ->
                        [0] { mistakes }
                       *[other] { mistakes }, { blunders }
                    }
            }
       *[other]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] { inaccuracies }
                       *[other] { inaccuracies }, { blunders }
                    }
               *[other]
                    { $blunder ->
                        [0] { inaccuracies }, { mistakes }
                       *[other] { inaccuracies }, { mistakes }, { blunders }
                    }
            }
    }
men-listed =
    { $man_count ->
        [1] pedra em { $men }
       *[other] pedras em { $men }
    }
kings-listed =
    { $king_count ->
        [1] dama em { $kings }
       *[other] damas em { $kings }
    }
pieces-listed =
    { $man_count ->
        [0]
            { $king_count ->
                [0] sem peças
               *[other] { kings-listed }
            }
       *[other]
            { $king_count ->
                [0] { men-listed }
               *[other] { men-listed }; { kings-listed }
            }
    }

## Lists of moves or squares

list-with-and = { $first } e { $last }

## The rules and the result

only-capture = { $move } é a única captura, e capturar é obrigatório.
only-legal-move = { $move } é o único lance permitido.
wins-no-piece-left = { $move } ganha a partida: as { them } ficam sem peças.
wins-no-move-left = { $move } ganha a partida: as { them } ficam sem lances.
draws-by-repetition =
    { $count ->
        [4] { $move } empata a partida na hora, pois a posição aparece pela quarta vez.
       *[other] { $move } empata a partida na hora, pois a posição aparece pela terceira vez.
    }
draws-by-move-limit = { $move } empata a partida na hora, pelo limite de lances.
draws-by-forty-moves = { $move } empata a partida na hora, pela regra dos quarenta lances.
sure-win = { $move } leva a uma vitória certa, seja qual for a defesa das { them }.
standard-opening = { $move } é um lance comum de abertura.
named-opening = { $move } é um lance comum de abertura, conhecido como “{ $name }”.

## What a move wins

crowns-king = { $move } faz dama na casa { $square }.
gives-to-take = { $move } entrega { pieces-given } para capturar { number-taken }: as { them } são obrigadas a capturar, e segue-se { $line }.
must-take-most = As { them } têm outra captura, mas a lei da maioria obriga a escolher a que toma mais peças.
must-take-by-rank = As { them } têm outra captura, mas a regra que dá prioridade às damas a proíbe.
wins-piece = { $move } ganha a { man-or-king } da casa { $squares }.
wins-piece-for-nothing = { $move } ganha de graça a { man-or-king } da casa { $squares }.
jumps-several = { $move } captura { pieces-counted }, em { $squares }.
play-goes-on = Segue-se { $line }, e ao todo as { us } capturam { pieces-taken } em troca de { number-given }.
play-could-run = O jogo poderia seguir com { $line }.
takes-back =
    { $count ->
        [1] { $move } recaptura, tomando a { man-or-king } da casa { $squares }.
       *[other] { $move } recaptura, tomando { pieces-counted }, em { $squares }.
    }
standing-now =
    { $standing ->
        [up] Agora as { us } têm { pieces-counted } a mais.
        [down] Agora as { us } têm { pieces-counted } a menos.
       *[level] Agora o material está igual.
    }
wins-later =
    { $cause ->
        [attack] { $move } acaba ganhando { prize }, pois as { them } não conseguem parar o ataque.
        [squeeze] { $move } acaba ganhando { prize }, pois as { them } ficam sem lances seguros.
       *[unclear] { $move } acaba ganhando { prize }.
    }
attacks-and-wins =
    { $cause ->
        [attack] { attack-wins }, pois as { them } não conseguem parar o ataque.
        [squeeze] { attack-wins }, pois as { them } ficam sem lances seguros.
       *[unclear] { attack-wins }.
    }

## What a move gives

sacrifice-wins-more = { offer } e depois ganha { number-taken } em troca: { $line }.
sacrifice-wins-back = { offer } e depois recupera { number-taken }: { $line }.
sacrifice-wins-edge = { offer } e depois recupera { number-taken }, com um jogo muito melhor: { $line }.
sacrifice-for-win = { offer }, porque a posição resultante é de vitória certa: { $line }.
sacrifice-for-draw = { offer }, porque a posição resultante é de empate certo: { $line }.
sacrifice-for-king = { offer } para abrir passagem e fazer dama: { $line }.
sacrifice-of-spare = { offer }, o que as { us } podem se permitir, pois continuam com { number-counted } a mais: { $line }.
sacrifice-for-edge = { offer } para chegar a uma posição em que as { us } estão muito melhor: { $line }.
sacrifice-for-position = { offer } para chegar a uma posição em que é difícil para as { them } aproveitar a peça a mais: { $line }.
loss-forced = { loss }, o que é inevitável.
loss-unavoidable = { loss }, mas aqui nenhum lance evita alguma perda.
loss-in-trouble = { loss }, mas as { us } estão em apuros e não têm nada melhor.
standing-after-loss =
    { $standing ->
        [up] Depois disso, as { us } têm { pieces-counted } a mais.
       *[level] Depois disso, o material fica igual.
    }
loss-to-come = Mesmo assim, { $move } perde { cost } em breve ({ $line }), mas as { us } não têm nada melhor.

## Trades

trade-plain = { trade }.
trade-gains-king = { trade }, e as { us } saem lucrando uma dama.
trade-draws-guard = { trade } e tira um defensor da linha de base das { them }.
trade-gains-centre = { trade } e deixa uma peça das { us } no centro.
trade-advances-man = { trade } e coloca uma pedra bem dentro do campo das { them }.
trade-removes-intruder = { trade } e elimina uma pedra das { them } que tinha entrado no campo das { us }.
trade-when-ahead = As { us } têm { pieces-counted } a mais, e a cada troca essa vantagem pesa mais.
needed-trade-forced = { no-trades }, mas capturar é obrigatório.
needed-trade-gains-king = { no-trades }, mas nesta as { us } saem lucrando uma dama.
needed-trade-wins = { no-trades }, mas esta leva a uma vitória certa.
needed-trade-draws = { no-trades }, mas esta leva a um empate certo.
needed-trade-unavoidable = { no-trades }, mas aqui nenhum lance evita a troca.
needed-trade-avoids-loss = { no-trades }, mas aqui até a melhor forma de evitar a troca custa mais peças.
needed-trade-no-worse = { no-trades }, mas aqui evitar a troca não é melhor.

## Meeting a threat

saves-piece =
    { $gives ->
        [1] { $move } salva a { man-or-king } da casa { $squares }.
       *[other] { $move } salva as peças das casas { $squares }.
    }
threat-escaped =
    { $gives ->
        [1] As { them } ameaçavam { $threat }, e este lance a tira do perigo.
       *[other] As { them } ameaçavam { $threat }, e este lance tira uma das peças do perigo.
    }
threat-covered = As { them } ameaçavam { $threat }, e este lance garante que as { us } possam recapturar.
threat-blocked = As { them } ameaçavam { $threat }, e este lance bloqueia o salto.
threat-spoilt = As { them } ameaçavam { $threat }, e este lance estraga esse plano.

## How a move compares with the others

only-safe-move = { $move } é o único lance que não perde uma peça de imediato. Já { $rival } permitiria { $line }.
only-winning-move = { $move } é o único lance que ganha.
only-drawing-move = { $move } é o único lance que segura o empate.
only-move-to-stay-ahead = { $move } é o único lance que mantém a superioridade.
only-good-move = { $move } é o único lance bom.
best-move = { $move } é o melhor lance.
best-defence = { $move } é a melhor defesa.
best-try = { $move } é uma tentativa tão boa quanto qualquer outra, embora as { us } provavelmente percam com qualquer lance.
holds-out = { $move } resiste tanto quanto qualquer outro lance, embora as { them } possam forçar a vitória.
holds-draw = { $move } segura o empate.
holds-dead-draw = { $move } segura o empate: com o melhor jogo, nenhum dos lados consegue ganhar.
avoids-shot = { $move } evita cair em um golpe.
avoids-loss = { $move } mantém as peças a salvo, enquanto a maioria dos lances aqui perde uma peça.
avoids-loss-in-exchange = { $move } não perde nada na troca, enquanto a maioria dos lances aqui perde uma peça.
waiting-move = { $move } é um lance de espera seguro.
nearly-best = { $move } é jogável, embora { $best } seja um pouco melhor.
larger-capture-equal = { $move } captura menos peças, mas capturar { pieces-taken } com { $rival } não rende mais no fim.
equal-moves =
    { $count ->
        [1] { $move } e { $others } são bons lances, praticamente equivalentes.
       *[other] { $move } é um entre vários bons lances: { $others } são praticamente tão bons quanto ele.
    }
equal-moves-when-behind =
    { $count ->
        [1] { $move } e { $others } dão mais ou menos no mesmo.
       *[other] { $move } é tão bom quanto qualquer outro lance aqui: { $others } dão mais ou menos no mesmo.
    }

## What another move would come to

playing-instead = Já com { $rival }, { consequence }.
larger-capture-worse = { $move } captura menos peças, mas com { $rival }, que captura { number-counted }, { consequence }.
leaves-back-row-rival-worse = { leaves-row }, mas, com { $rival } no lugar dele, { consequence }.
centre-worse = O centro costuma ser melhor, mas aqui, com { $rival }, { consequence }.

## Exceptions to the usual advice

leaves-back-row-no-choice = { leaves-row }, mas nenhuma outra pedra pode se mover.
leaves-back-row-guarded = { leaves-row }, mas as das casas { $squares } continuam de guarda ali.
leaves-back-row-late = { leaves-row }, mas a esta altura da partida a pedra é mais útil em jogo.
leaves-back-row-nothing-better = { leaves-row }, mas as outras pedras não têm lance melhor.
goes-to-side = { $move } vai para a lateral, onde a pedra não pode ser capturada.
centre-closed = O centro costuma ser melhor, mas agora nenhum lance leva até lá.
centre-no-better = O centro costuma ser melhor, mas aqui { $rival } não é superior.

## Tips

runs-for-king = { $move } corre para fazer dama: as { them } não conseguem parar a pedra da casa { $square }.
threatens-to-win = { $move } ameaça ganhar { prize } com { $line }.
attacks-piece = { $move } ataca a { man-or-king } da casa { $square }, para afastá-la ou trocá-la.
closes-in = { $move } aproxima a dama, para caçar a { man-or-king } adversária da casa { $square }.
shelters-king = { $move } abriga a dama no canto duplo ({ $squares }). Com duas saídas, ele é mais seguro que o centro.
takes-long-diagonal = { $move } ocupa a grande diagonal com uma dama, em { $square }. Dali ela vigia o tabuleiro todo, e é difícil expulsá-la.
goes-to-centre = { $move } leva uma { man-or-king } à casa { $square }, no centro, de onde ela pode ir para qualquer um dos flancos.
backs-up = { $move } apoia a { man-or-king } da casa { $square }: o adversário já não tem a casa { $behind } livre para capturá-la.
restricts-moves = { $move } deixa as { them } quase sem lances seguros: agora { $reply } perderia uma peça.
frees-king = { $move } tira a dama da lateral e a põe em jogo na casa { $square }.
develops-corner-man = { $move } põe em jogo a pedra da casa { $square }. Naquele canto da linha de base ela defende muito pouco.
develops-man = { $move } traz da retaguarda a pedra da casa { $square } e a põe em jogo.
stops-crown = { $move } contém as pedras das { them }. Já { $rival } deixaria uma delas passar para fazer dama: { $line }.
avoids-trade = { $move } mantém as peças no tabuleiro, como convém a quem está em desvantagem. Já { $rival } deixaria as { them } trocarem peças: { $line }.
keeps-back-row = { $move } mantém a linha de base intacta. Já { $rival } abriria a casa { $square } para as { them } fazerem dama.
heads-for-king =
    { $count ->
        [1] { $move } avança para fazer dama: da casa { $square }, a pedra precisa de mais um passo.
        [2] { $move } avança para fazer dama: da casa { $square }, a pedra precisa de mais dois passos.
       *[other] { $move } avança para fazer dama: da casa { $square }, a pedra precisa de mais { number-counted } passos.
    }

## Faults

walks-into-shot = { $move } cai em um golpe: as { them } entregam { pieces-taken } e capturam { number-given }, com { $line }.
ignores-threat = { $move } não neutraliza a ameaça das { them } e perde { cost }: { $line }.
loses-at-once = { $move } perde { cost }: { $line }.
loses-later =
    { $cause ->
        [attack] { $move } acaba perdendo { cost }, pois as { us } não conseguem parar o ataque.
        [squeeze] { $move } acaba perdendo { cost }, pois as { us } ficam sem lances seguros.
       *[unclear] { $move } acaba perdendo { cost }.
    }
loses-game = { $move } perde a partida: agora as { them } podem forçar a vitória.
misses-shot = { $move } deixa passar um golpe que entrega { pieces-given } para capturar { number-taken }: { $line }.
misses-piece = { $move } desperdiça a chance de ganhar { prize }, com { $line }.
misses-win = { $move } deixa escapar uma vitória certa: { $best } ganha de forma forçada.
misses-crown = { $move } desperdiça a chance de fazer dama, com { $line }.
allows-crown = { $move } deixa as { them } passarem para fazer dama: { $line }.
opens-back-row = { $move } abre a linha de base cedo demais: a pedra da casa { $square } impedia as { them } de fazer dama ali.
opens-way-to-king = { $move } abre a linha de base em { $square }, e as { them } passam para fazer dama: { $line }.
trade-pulls-guard = { $move } provoca uma troca que tira da linha de base o defensor da casa { $square }: { $line }.
trade-when-behind = { $move } permite uma troca ({ $line }). As { us } estão em desvantagem, e cada troca favorece quem está na frente.
cramps-own-game = { $move } deixa as { us } quase sem lances seguros, depois de { $line }.
leaves-centre = { $move } se afasta do centro e vai para a casa { $square }, onde a peça é menos útil.
gives-up-ground =
    { $was ->
        [winning]
            { $now ->
                [winning] { $move } cede parte da vantagem das { us }, embora a partida ainda deva estar ganha.
                [ahead] { $move } joga fora uma posição ganha: as { us } continuam melhor, mas agora as { them } talvez segurem a partida.
                [level] { $move } joga fora uma posição ganha e deixa as { them } igualarem.
               *[behind] { $move } joga fora uma posição ganha e passa a vantagem para as { them }.
            }
        [ahead]
            { $now ->
                [ahead] { $move } cede parte da vantagem das { us }.
                [level] { $move } cede a vantagem das { us } e deixa as { them } igualarem.
               *[behind] { $move } cede a vantagem das { us }, e agora as { them } estão melhor.
            }
        [level]
            { $now ->
                [level] { $move } abre mão do jogo mais confortável em uma posição equilibrada.
                [losing] { $move } estraga uma posição equilibrada: agora as { them } devem ganhar.
               *[behind] { $move } estraga uma posição equilibrada e dá a vantagem às { them }.
            }
       *[behind]
            { $now ->
                [losing] { $move } desperdiça a melhor chance que as { us } tinham de se salvar: agora as { them } devem ganhar.
               *[behind] { $move } cede mais terreno, em uma partida que as { us } ainda poderiam segurar.
            }
    }
concedes-asset =
    { $asset ->
        [kings] Isso custa a corrida pelas damas: depois de { $line }, as { them } têm mais damas.
        [room] Isso custa espaço: depois de { $line }, as { us } têm no máximo dois lances seguros.
        [centre] Isso custa o centro: depois de { $line }, a maioria das peças ali é das { them }.
        [back_row] Isso custa a linha de base: depois de { $line }, restam nela poucas pedras para impedir as { them } de fazer dama.
       *[middle] Isso custa mobilidade: depois de { $line }, as { us } ficam com peças demais presas nas laterais.
    }

## What to play in place of a fault

better-move = { better }.
better-gives-less = { better }, que entrega apenas { cost }: { $line }.
better-though-it-gives = { better }, embora entregue { cost }: { $line }.
better-gives-nothing = { better }, que não entrega nada.
better-takes = { better }, que captura { pieces-taken } em troca de { number-given }: { $line }.
better-trades = { better }, que troca { swap }: { $line }.
better-holds-draw = { better }, que segura o empate.
better-by-tip =
    { $tip ->
        [runaway] { better }, que corre para fazer dama.
        [threatens] { better }, que ameaça ganhar uma peça.
        [attacks] { better }, que ataca uma peça.
        [double_corner] { better }, que abriga a dama no canto duplo.
        [long_diagonal] { better }, que ocupa a grande diagonal.
        [closes_in] { better }, que aproxima a dama do adversário.
        [pairs] { better }, que apoia uma peça da mesma cor.
        [centre] { better }, que vai para o centro.
        [frees_king] { better }, que põe a dama em jogo.
        [restricts] { better }, que deixa o adversário quase sem lances seguros.
        [advances] { better }, que avança para fazer dama.
       *[develops] { better }, que traz uma pedra da retaguarda.
    }

## Puzzles

completes-breeches = { $move } conclui o ataque duplo: com uma dama entre duas peças, só uma consegue escapar.
completes-fork = { $move } conclui o garfo: de duas peças atacadas ao mesmo tempo, só uma consegue escapar.
completes-sacrifice = { $move } mostra a ideia do sacrifício.
completes-shot = { $move } conclui o golpe.
completes-trap = { $move } fecha a armadilha: o ataque não tinha defesa.
completes-zugzwang = { $move } captura o que o adversário teve de entregar: ele estava em zugzwang, sem nenhum lance seguro.
completes-combination = { $move } conclui a combinação.
puzzle-tally =
    { $gives ->
        [0] As { us } ganharam { pieces-taken }.
       *[other] As { us } entregaram { pieces-given } e capturaram { number-taken }.
    }
puzzle-won =
    { $standing ->
        [up] Depois de { $move }, as { us } têm { pieces-counted } a mais e a partida ganha.
        [down] Depois de { $move }, as { us } têm { pieces-counted } a menos, mas a partida está ganha.
       *[level] Depois de { $move }, o material está igual e as { us } têm a partida ganha.
    }
puzzle-drawn =
    { $standing ->
        [up] Depois de { $move }, as { us } têm { pieces-counted } a mais, e o empate está garantido.
        [down] Depois de { $move }, as { us } têm { pieces-counted } a menos, mas o empate está garantido.
       *[level] Depois de { $move }, o material está igual, e o empate está garantido.
    }
try-does-not-hold = { $move } não segura a partida: as { them } respondem { $reply }, com posição ganha.
try-loses = { $move } deixa a vitória escapar: as { them } respondem { $reply } e agora devem ganhar.
try-is-worse = { $move } deixa a vitória escapar: as { them } respondem { $reply } e ficam melhor.
try-only-draws = { $move } deixa a vitória escapar: as { them } respondem { $reply } e seguram a partida.

## Comments in a reviewed PDN

review-fault =
    { $judgement ->
        [inaccuracy] Imprecisão.
        [mistake] Erro.
       *[blunder] Erro grave.
    }
review-turning-point = O momento decisivo da partida.
review-summary = { picture-side }: { faults }.

## Pictures

picture-title = Tabuleiro de damas.
picture-side =
    { $us ->
        [red]
            { $variant ->
                [english] Vermelhas
               *[other] Pretas
            }
       *[white] Brancas
    }
picture-legend = { picture-side } ({ $man } pedra, { $king } dama)
picture-computer = Computador ({ level-title })
badge-to-move = jogam
badge-must-capture = devem capturar
badge-wins = vencem
badge-draw = empate
status-to-move = Jogam as { us }.
status-must-capture = Jogam as { us }, e devem capturar.
status-won =
    { $reason ->
        [no_pieces] As { us } vencem: as { them } não têm mais peças.
        [no_moves] As { us } vencem: as { them } não têm lances.
        [resigned] As { us } vencem: as { them } desistiram.
        [timeout] As { us } vencem: o tempo das { them } acabou.
        [abandoned] As { us } vencem: a partida foi abandonada.
        [recorded] As { us } vencem, conforme o registro da partida.
       *[other] As { us } vencem.
    }
status-drawn =
    { $reason ->
        [repetition]
            { $count ->
                [4] Empate: a posição apareceu quatro vezes.
               *[other] Empate: a posição apareceu três vezes.
            }
        [move_limit] Empate: o limite de lances foi atingido.
        [forty_moves] Empate: quarenta lances de cada lado sem captura nem coroação.
        [agreed] Empate de comum acordo.
        [abandoned] Sem resultado: a partida foi abandonada.
        [recorded] Empate, conforme o registro da partida.
       *[other] Empate.
    }
pieces-of-side = { picture-side }: { pieces-listed }.
pieces-of-player = { picture-side } ({ $name }): { pieces-listed }.
note-choices =
    { $count ->
        [0] Lances a partir de { $square }: nenhum.
       *[other] Lances a partir de { $square }: { $moves }.
    }
note-rule-set = Regras: { rule-set-title }.
note-kings-fly = As damas são voadoras.
note-last-move = Último lance: { $move }.
note-arrows = Setas: { $arrows }.
note-hinted-move = Dica: { $move }.
note-hint = Dica: { $reasons }

## Levels and rule sets

level-title =
    { $level ->
        [beginner] Iniciante
        [easy] Fácil
        [casual] Casual
        [medium] Médio
        [strong] Forte
        [hard] Difícil
       *[expert] Especialista
    }
level-description =
    { $level ->
        [beginner] O primeiro adversário de uma criança: muitas vezes não vê uma captura simples e demora a liquidar a partida.
        [easy] Um novato: vê as capturas que um lance permite, mas cai em golpes.
        [casual] Um jogador de fim de semana: aplica golpes simples, mas ainda cai neles.
        [medium] Um jogador frequente: percebe os golpes simples, mas não os mais profundos.
        [strong] Um jogador dedicado: tem senso posicional, mas muitas vezes joga sem calcular.
        [hard] Um jogador de clube: sólido na tática e no jogo posicional, mas não é especialista em finais.
       *[expert] O motor com força total, com finais exatos.
    }
rule-set-title =
    { $variant ->
        [russian] Damas russas
        [brazilian] Damas brasileiras
        [pool] Damas pool
        [italian] Damas italianas
       *[english] Damas inglesas
    }
rule-set-description =
    { $variant ->
        [russian] As brancas começam. As pedras capturam para a frente e para trás, e as damas são voadoras. Pode-se escolher qualquer captura. A pedra que chega à última linha durante uma captura vira dama na hora e continua como dama.
        [brazilian] As brancas começam. As pedras capturam para a frente e para trás, e as damas são voadoras. É obrigatório escolher a captura que toma mais peças. A pedra só vira dama se terminar o lance na última linha.
        [pool] As pretas começam. As pedras capturam para a frente e para trás, e as damas são voadoras. Pode-se escolher qualquer captura. A pedra só vira dama se terminar o lance na última linha.
        [italian] As brancas começam. As pedras capturam para a frente, e nunca uma dama. As damas andam uma casa. É obrigatório capturar o maior número de peças; em caso de igualdade, com uma dama; depois, o maior número de damas; depois, uma dama o mais cedo possível.
       *[english] As vermelhas começam. As pedras andam e capturam para a frente, e as damas, uma casa para a frente ou para trás. Pode-se escolher qualquer captura. A pedra que chega à última linha vira dama e para.
    }
