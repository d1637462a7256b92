### What a player reads, in Spanish. It is model-translated from en.ftl, which says what each value means.

## Words and clauses that the sentences share

# The side that the API calls red is Black, except in English draughts. A side is a feminine plural.
dark =
    { $variant ->
        [english] rojas
       *[other] negras
    }
us =
    { $us ->
        [red] { dark }
       *[white] blancas
    }
them =
    { $them ->
        [red] { dark }
       *[white] blancas
    }
the-piece =
    { $piece ->
        [king] la dama
       *[man] el peón
    }
a-piece =
    { $piece ->
        [king] una dama
       *[man] un peón
    }
number-given =
    { $gives ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $gives }
    }
pieces-given =
    { $gives ->
        [1] una pieza
       *[other] { number-given } piezas
    }
number-taken =
    { $takes ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $takes }
    }
pieces-taken =
    { $takes ->
        [1] una pieza
       *[other] { number-taken } piezas
    }
number-counted =
    { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
pieces-counted =
    { $count ->
        [1] una pieza
       *[other] { number-counted } piezas
    }
cost =
    { $takes ->
        [0] { pieces-given }
       *[other] { pieces-given } a cambio de { number-taken }
    }
prize =
    { $gives ->
        [0] { pieces-taken }
       *[other] { pieces-taken } a cambio de { number-given }
    }
offer =
    { $offer ->
        [left] { $move } deja que el rival capture { pieces-given }
        [exchanged] { $move } entrega { pieces-given } a cambio de { number-taken }
       *[given] { $move } entrega { pieces-given }
    }
loss =
    { $offer ->
        [left] { $move } deja que el rival capture { pieces-given } ({ $line })
       *[given] { $move } pierde { cost } ({ $line })
    }
swap =
    { $gives ->
        [1]
            { $takes ->
                [1] una pieza por otra
               *[other] { pieces-given } por { number-taken }
            }
       *[other] { pieces-given } por { number-taken }
    }
trade =
    { $timing ->
        [later] { $move } lleva a un cambio de { swap } ({ $line })
       *[now] { $move } cambia { swap } ({ $line })
    }
attack-wins =
    { $piece ->
        [king] { $move } ataca la dama de la casilla { $square } y acaba ganándola
       *[man] { $move } ataca el peón de la casilla { $square } y acaba ganándolo
    }
no-trades = Quien va en desventaja debe evitar los cambios
leaves-row = { $move } saca un peón de la fila de fondo, que normalmente conviene mantener
better = En lugar de { $move }, la jugada correcta es { $best }
consequence =
    { $effect ->
        [allows_shot] las { them } capturarían { pieces-given } a cambio de { number-taken }: { $line }
        [loses_pieces] las { us } perderían { cost }: { $line }
        [loses_pieces_later] las { us } acabarían perdiendo { cost }: { $line }
        [allows_capture] las { them } capturarían { pieces-given }: { $line }
        [allows_recapture] las { them } recuperarían { pieces-given }: { $line }
        [allows_king] las { them } pasarían a coronar: { $line }
        [allows_trade] las { them }, que llevan ventaja, podrían cambiar piezas: { $line }
        [cramps] las { us } se quedarían con pocas jugadas seguras tras { $line }
        [loses_game] las { us } perderían la partida ante el mejor juego del rival
        [only_draws] solo se harían tablas
       *[other]
            { $flaw ->
                [back_row] se abriría la fila de fondo y { decline }
                [side] una pieza quedaría en la banda y { decline }
               *[none] { decline }
            }
    }
decline =
    { $effect ->
        [loses_advantage] las { us } dejarían escapar la mayor parte de su ventaja
        [lessens_advantage] la ventaja de las { us } se reduciría
        [much_harder] las { us } tendrían una partida mucho más difícil
       *[harder] las { us } tendrían una partida más difícil
    }
inaccuracies =
    { $inaccuracy ->
        [one] { $inaccuracy } imprecisión
       *[other] { $inaccuracy } imprecisiones
    }
mistakes =
    { $mistake ->
        [one] { $mistake } error
       *[other] { $mistake } errores
    }
blunders =
    { $blunder ->
        [one] { $blunder } error grave
       *[other] { $blunder } errores graves
    }
faults =
    { $inaccuracy ->
        [0]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] sin errores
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
        [1] peón en { $men }
       *[other] peones en { $men }
    }
kings-listed =
    { $king_count ->
        [1] dama en { $kings }
       *[other] damas en { $kings }
    }
pieces-listed =
    { $man_count ->
        [0]
            { $king_count ->
                [0] sin piezas
               *[other] { kings-listed }
            }
       *[other]
            { $king_count ->
                [0] { men-listed }
               *[other] { men-listed }; { kings-listed }
            }
    }

## Lists of moves or squares

list-with-and = { $first } y { $last }

## The rules and the result

only-capture = { $move } es la única captura, y capturar es obligatorio.
only-legal-move = { $move } es la única jugada legal.
wins-no-piece-left = { $move } gana la partida: las { them } se quedan sin piezas.
wins-no-move-left = { $move } gana la partida: las { them } se quedan sin jugadas.
draws-by-repetition =
    { $count ->
        [4] { $move } hace tablas de inmediato, al darse la misma posición por cuarta vez.
       *[other] { $move } hace tablas de inmediato, por triple repetición.
    }
draws-by-move-limit = { $move } hace tablas de inmediato, por el límite de jugadas.
draws-by-forty-moves = { $move } hace tablas de inmediato, por la regla de las cuarenta jugadas.
sure-win = { $move } lleva a una victoria segura, se defiendan como se defiendan las { them }.
standard-opening = { $move } es una jugada habitual de apertura.
named-opening = { $move } es una jugada habitual de apertura, conocida como «{ $name }».

## What a move wins

crowns-king = { $move } corona una dama en la casilla { $square }.
gives-to-take = { $move } entrega { pieces-given } para capturar { number-taken }: las { them } están obligadas a capturar, y sigue { $line }.
must-take-most = Las { them } tienen otra captura, pero deben elegir la que se lleva más piezas.
must-take-by-rank = Las { them } tienen otra captura, pero se lo impide la ley de la calidad, que da prioridad a las damas.
wins-piece = { $move } gana { the-piece } de la casilla { $squares }.
wins-piece-for-nothing = { $move } gana { the-piece } de la casilla { $squares } sin dar nada a cambio.
jumps-several = { $move } captura { pieces-counted }, en { $squares }.
play-goes-on = Sigue { $line }, con lo que las { us } capturan en total { pieces-taken } a cambio de { number-given }.
play-could-run = Podría seguir { $line }.
takes-back =
    { $count ->
        [1] { $move } recaptura y se lleva { the-piece } de la casilla { $squares }.
       *[other] { $move } recaptura y se lleva { pieces-counted }, en { $squares }.
    }
standing-now =
    { $standing ->
        [up] Ahora las { us } tienen { pieces-counted } de ventaja.
        [down] Ahora las { us } tienen { pieces-counted } de menos.
       *[level] Ahora el material está igualado.
    }
wins-later =
    { $cause ->
        [attack] { $move } acaba ganando { prize }, porque las { them } no pueden parar el ataque.
        [squeeze] { $move } acaba ganando { prize }, porque las { them } se quedan sin jugadas seguras.
       *[unclear] { $move } acaba ganando { prize }.
    }
attacks-and-wins =
    { $cause ->
        [attack] { attack-wins }, porque las { them } no pueden parar el ataque.
        [squeeze] { attack-wins }, porque las { them } se quedan sin jugadas seguras.
       *[unclear] { attack-wins }.
    }

## What a move gives

sacrifice-wins-more = { offer } y luego gana { number-taken } a cambio: { $line }.
sacrifice-wins-back = { offer } y luego recupera { number-taken }: { $line }.
sacrifice-wins-edge = { offer } y luego recupera { number-taken }, con una posición mucho mejor: { $line }.
sacrifice-for-win = { offer }, porque la posición resultante está ganada con seguridad: { $line }.
sacrifice-for-draw = { offer }, porque la posición resultante es de tablas seguras: { $line }.
sacrifice-for-king = { offer } para abrirse paso y coronar: { $line }.
sacrifice-of-spare = { offer }, algo que las { us } pueden permitirse porque siguen con { number-counted } de ventaja: { $line }.
sacrifice-for-edge = { offer } para llegar a una posición en la que las { us } están mucho mejor: { $line }.
sacrifice-for-position = { offer } para llegar a una posición en la que a las { them } les cuesta aprovechar su pieza de más: { $line }.
loss-forced = { loss }, lo cual es inevitable.
loss-unavoidable = { loss }, pero aquí ninguna jugada evita perder algo.
loss-in-trouble = { loss }, pero las { us } están en apuros y no tienen nada mejor.
standing-after-loss =
    { $standing ->
        [up] Después, las { us } tienen { pieces-counted } de ventaja.
       *[level] Después, el material queda igualado.
    }
loss-to-come = Aun así, { $move } pierde pronto { cost } ({ $line }), pero las { us } no tienen nada mejor.

## Trades

trade-plain = { trade }.
trade-gains-king = { trade }, y las { us } salen ganando una dama.
trade-draws-guard = { trade } y saca a un defensor de la fila de fondo de las { them }.
trade-gains-centre = { trade } y deja una pieza de las { us } en el centro.
trade-advances-man = { trade } y mete un peón muy adentro en el campo de las { them }.
trade-removes-intruder = { trade } y elimina un peón de las { them } que había entrado en el campo de las { us }.
trade-when-ahead = Las { us } tienen { pieces-counted } de más, y con cada cambio esa ventaja pesa más.
needed-trade-forced = { no-trades }, pero capturar es obligatorio.
needed-trade-gains-king = { no-trades }, pero con este las { us } salen ganando una dama.
needed-trade-wins = { no-trades }, pero este lleva a una victoria segura.
needed-trade-draws = { no-trades }, pero este lleva a unas tablas seguras.
needed-trade-unavoidable = { no-trades }, pero aquí ninguna jugada evita el cambio.
needed-trade-avoids-loss = { no-trades }, pero aquí incluso la mejor forma de evitar el cambio cuesta más piezas.
needed-trade-no-worse = { no-trades }, pero aquí no se gana nada evitando el cambio.

## Meeting a threat

saves-piece =
    { $gives ->
        [1] { $move } salva { the-piece } de la casilla { $squares }.
       *[other] { $move } salva las piezas de las casillas { $squares }.
    }
threat-escaped =
    { $gives ->
        [1] Las { them } amenazaban { $threat }, y esta jugada pone la pieza a salvo.
       *[other] Las { them } amenazaban { $threat }, y esta jugada pone una de las piezas a salvo.
    }
threat-covered = Las { them } amenazaban { $threat }, y esta jugada asegura que las { us } puedan recapturar.
threat-blocked = Las { them } amenazaban { $threat }, y esta jugada bloquea el salto.
threat-spoilt = Las { them } amenazaban { $threat }, y esta jugada lo desbarata.

## How a move compares with the others

only-safe-move = { $move } es la única jugada que no pierde una pieza de inmediato. En cambio, { $rival } permitiría { $line }.
only-winning-move = { $move } es la única jugada que gana.
only-drawing-move = { $move } es la única jugada que mantiene las tablas.
only-move-to-stay-ahead = { $move } es la única jugada que mantiene la superioridad.
only-good-move = { $move } es la única jugada buena.
best-move = { $move } es la mejor jugada.
best-defence = { $move } es la mejor defensa.
best-try = { $move } es un intento tan bueno como cualquier otro, aunque es probable que las { us } pierdan jueguen lo que jueguen.
holds-out = { $move } resiste tanto como cualquier otra jugada, aunque las { them } pueden forzar la victoria.
holds-draw = { $move } mantiene las tablas.
holds-dead-draw = { $move } mantiene las tablas: con el mejor juego, ningún bando puede ganar.
avoids-shot = { $move } evita caer en una combinación.
avoids-loss = { $move } mantiene las piezas a salvo, mientras que aquí la mayoría de las jugadas pierde una.
avoids-loss-in-exchange = { $move } no pierde nada en el cambio, mientras que aquí la mayoría de las jugadas pierde una pieza.
waiting-move = { $move } es una jugada de espera segura.
nearly-best = { $move } es jugable, aunque { $best } es algo mejor.
larger-capture-equal = { $move } captura menos piezas, pero capturar { pieces-taken } con { $rival } no da más al final.
equal-moves =
    { $count ->
        [1] { $move } y { $others } son más o menos igual de buenas.
       *[other] { $move } es una de varias jugadas buenas: { $others } valen más o menos lo mismo.
    }
equal-moves-when-behind =
    { $count ->
        [1] { $move } y { $others } vienen a dar lo mismo.
       *[other] { $move } vale aquí tanto como cualquier otra jugada: { $others } vienen a dar lo mismo.
    }

## What another move would come to

playing-instead = En cambio, con { $rival } { consequence }.
larger-capture-worse = { $move } captura menos piezas, pero con { $rival }, que captura { number-counted }, { consequence }.
leaves-back-row-rival-worse = { leaves-row }, pero si se jugara { $rival }, { consequence }.
centre-worse = El centro suele ser mejor, pero aquí, con { $rival }, { consequence }.

## Exceptions to the usual advice

leaves-back-row-no-choice = { leaves-row }, pero ningún otro peón puede moverse.
leaves-back-row-guarded = { leaves-row }, pero los de las casillas { $squares } siguen defendiéndola.
leaves-back-row-late = { leaves-row }, pero a estas alturas de la partida el peón es más útil en juego.
leaves-back-row-nothing-better = { leaves-row }, pero los demás peones no tienen una jugada mejor.
goes-to-side = { $move } va a la banda, donde el peón no puede ser capturado.
centre-closed = El centro suele ser mejor, pero ahora ninguna jugada lleva allí.
centre-no-better = El centro suele ser mejor, pero aquí { $rival } no es superior.

## Tips

runs-for-king = { $move } se escapa para coronar: las { them } no pueden detener el peón de la casilla { $square }.
threatens-to-win = { $move } amenaza con ganar { prize } mediante { $line }.
attacks-piece = { $move } ataca { the-piece } de la casilla { $square }, para forzar su retirada o un cambio.
closes-in = { $move } acerca la dama para perseguir { the-piece } rival de la casilla { $square }.
shelters-king = { $move } refugia la dama en el rincón doble ({ $squares }). Al tener dos salidas, es más seguro que el centro.
takes-long-diagonal = { $move } ocupa la diagonal principal con una dama, en { $square }. Desde allí vigila todo el tablero y es difícil echarla.
goes-to-centre = { $move } lleva { a-piece } a la casilla { $square }, en el centro, desde donde puede ir a cualquiera de los dos flancos.
backs-up = { $move } apoya { the-piece } de la casilla { $square }: un salto sobre esa pieza ya no puede caer en { $behind }.
restricts-moves = { $move } deja a las { them } con pocas jugadas seguras: ahora { $reply } perdería una pieza.
frees-king = { $move } saca la dama de la banda y la pone en juego en la casilla { $square }.
develops-corner-man = { $move } pone en juego el peón de la casilla { $square }. En ese rincón de la fila de fondo defiende muy poco.
develops-man = { $move } adelanta desde la retaguardia el peón de la casilla { $square } y lo pone en juego.
stops-crown = { $move } frena a los peones de las { them }. En cambio, { $rival } dejaría pasar a uno a coronar: { $line }.
avoids-trade = { $move } mantiene las piezas en el tablero, como debe hacer quien va en desventaja. En cambio, { $rival } permitiría a las { them } cambiar piezas: { $line }.
keeps-back-row = { $move } mantiene intacta la fila de fondo. En cambio, { $rival } abriría la casilla { $square } para que las { them } coronaran.
heads-for-king =
    { $count ->
        [1] { $move } avanza hacia la coronación: desde { $square }, al peón le falta un paso.
       *[other] { $move } avanza hacia la coronación: desde { $square }, al peón le faltan { number-counted } pasos.
    }

## Faults

walks-into-shot = { $move } cae en una combinación: las { them } entregan { pieces-taken } y capturan { number-given }, con { $line }.
ignores-threat = { $move } no para la amenaza de las { them } y pierde { cost }: { $line }.
loses-at-once = { $move } pierde { cost }: { $line }.
loses-later =
    { $cause ->
        [attack] { $move } acaba perdiendo { cost }, porque las { us } no pueden parar el ataque.
        [squeeze] { $move } acaba perdiendo { cost }, porque las { us } se quedan sin jugadas seguras.
       *[unclear] { $move } acaba perdiendo { cost }.
    }
loses-game = { $move } pierde la partida: ahora las { them } pueden forzar la victoria.
misses-shot = { $move } pasa por alto una combinación que entrega { pieces-given } para capturar { number-taken }: { $line }.
misses-piece = { $move } desaprovecha la ocasión de ganar { prize }, con { $line }.
misses-win = { $move } deja escapar una victoria segura: { $best } gana de forma forzada.
misses-crown = { $move } desaprovecha la ocasión de coronar, con { $line }.
allows-crown = { $move } deja que las { them } pasen a coronar: { $line }.
opens-back-row = { $move } abre la fila de fondo demasiado pronto: el peón de la casilla { $square } impedía a las { them } coronar allí.
opens-way-to-king = { $move } abre la fila de fondo en { $square }, y las { them } pasan a coronar: { $line }.
trade-pulls-guard = { $move } provoca un cambio que saca de la fila de fondo al defensor de la casilla { $square }: { $line }.
trade-when-behind = { $move } permite un cambio ({ $line }). Las { us } van en desventaja, y cada cambio favorece a quien va por delante.
cramps-own-game = { $move } deja a las { us } con pocas jugadas seguras, tras { $line }.
leaves-centre = { $move } se aleja del centro y va a la casilla { $square }, donde la pieza es menos útil.
gives-up-ground =
    { $was ->
        [winning]
            { $now ->
                [winning] { $move } cede parte de la ventaja de las { us }, aunque la partida debería seguir ganada.
                [ahead] { $move } echa a perder una posición ganadora: las { us } siguen mejor, pero ahora las { them } quizá se salven.
                [level] { $move } echa a perder una posición ganadora y deja que las { them } igualen.
               *[behind] { $move } echa a perder una posición ganadora y da la ventaja a las { them }.
            }
        [ahead]
            { $now ->
                [ahead] { $move } cede parte de la ventaja de las { us }.
                [level] { $move } cede la ventaja de las { us } y deja que las { them } igualen.
               *[behind] { $move } cede la ventaja de las { us }, y ahora están mejor las { them }.
            }
        [level]
            { $now ->
                [level] { $move } renuncia al juego más cómodo en una posición igualada.
                [losing] { $move } echa a perder una posición igualada: ahora las { them } deberían ganar.
               *[behind] { $move } echa a perder una posición igualada y da la ventaja a las { them }.
            }
       *[behind]
            { $now ->
                [losing] { $move } desperdicia la mejor opción que tenían las { us } de salvarse: ahora las { them } deberían ganar.
               *[behind] { $move } cede más terreno, en una partida que las { us } aún podrían salvar.
            }
    }
concedes-asset =
    { $asset ->
        [kings] Se pierde la carrera por coronar: tras { $line }, las { them } tienen más damas.
        [room] Se pierde espacio: tras { $line }, las { us } tienen como mucho dos jugadas seguras.
        [centre] Se pierde el centro: tras { $line }, la mayoría de las piezas que hay allí son de las { them }.
        [back_row] Se pierde la fila de fondo: tras { $line }, quedan en ella muy pocos peones para impedir que las { them } coronen.
       *[middle] Se pierde movilidad: tras { $line }, demasiadas piezas de las { us } quedan atascadas en las bandas.
    }

## What to play in place of a fault

better-move = { better }.
better-gives-less = { better }, que solo entrega { cost }: { $line }.
better-though-it-gives = { better }, aunque entrega { cost }: { $line }.
better-gives-nothing = { better }, que no entrega nada.
better-takes = { better }, que captura { pieces-taken } a cambio de { number-given }: { $line }.
better-trades = { better }, que cambia { swap }: { $line }.
better-holds-draw = { better }, que mantiene las tablas.
better-by-tip =
    { $tip ->
        [runaway] { better }, que se escapa para coronar.
        [threatens] { better }, que amenaza con ganar una pieza.
        [attacks] { better }, que ataca una pieza.
        [double_corner] { better }, que refugia la dama en el rincón doble.
        [long_diagonal] { better }, que ocupa la diagonal principal.
        [closes_in] { better }, que acerca la dama al rival.
        [pairs] { better }, que apoya una pieza propia.
        [centre] { better }, que va al centro.
        [frees_king] { better }, que pone la dama en juego.
        [restricts] { better }, que deja al rival con pocas jugadas seguras.
        [advances] { better }, que avanza hacia la coronación.
       *[develops] { better }, que adelanta un peón de la retaguardia.
    }

## Puzzles

completes-breeches = { $move } culmina el ataque doble: con una dama entre dos piezas, solo una puede escapar.
completes-fork = { $move } culmina la horquilla: de dos piezas atacadas a la vez, solo una puede escapar.
completes-sacrifice = { $move } muestra la idea del sacrificio.
completes-shot = { $move } da el golpe final de la combinación.
completes-trap = { $move } cierra la trampa: el ataque no se podía parar.
completes-zugzwang = { $move } captura lo que el rival tuvo que entregar: estaba en zugzwang, sin ninguna jugada segura.
completes-combination = { $move } culmina la combinación.
puzzle-tally =
    { $gives ->
        [0] Las { us } han ganado { pieces-taken }.
       *[other] Las { us } han entregado { pieces-given } y han capturado { number-taken }.
    }
puzzle-won =
    { $standing ->
        [up] Tras { $move }, las { us } tienen { pieces-counted } de ventaja y la partida ganada.
        [down] Tras { $move }, las { us } tienen { pieces-counted } de menos, pero la partida ganada.
       *[level] Tras { $move }, el material está igualado y las { us } tienen la partida ganada.
    }
puzzle-drawn =
    { $standing ->
        [up] Tras { $move }, las { us } tienen { pieces-counted } de ventaja y salvan las tablas.
        [down] Tras { $move }, las { us } tienen { pieces-counted } de menos, pero salvan las tablas.
       *[level] Tras { $move }, el material está igualado y se salvan las tablas.
    }
try-does-not-hold = { $move } no salva la partida: las { them } responden { $reply }, con posición ganadora.
try-loses = { $move } deja escapar la victoria: las { them } responden { $reply } y ahora deberían ganar.
try-is-worse = { $move } deja escapar la victoria: las { them } responden { $reply } y quedan mejor.
try-only-draws = { $move } deja escapar la victoria: las { them } responden { $reply } y salvan la partida.

## Comments in a reviewed PDN

review-fault =
    { $judgement ->
        [inaccuracy] Imprecisión.
        [mistake] Error.
       *[blunder] Error grave.
    }
review-turning-point = El momento decisivo de la partida.
review-summary = { picture-side }: { faults }.

## Pictures

picture-title = Tablero de damas.
picture-side =
    { $us ->
        [red]
            { $variant ->
                [english] Rojas
               *[other] Negras
            }
       *[white] Blancas
    }
picture-legend = { picture-side } ({ $man } peón, { $king } dama)
picture-computer = Ordenador ({ level-title })
badge-to-move = juegan
badge-must-capture = deben capturar
badge-wins = ganan
badge-draw = tablas
status-to-move = Juegan las { us }.
status-must-capture = Juegan las { us }, y deben capturar.
status-won =
    { $reason ->
        [no_pieces] Ganan las { us }: las { them } no tienen piezas.
        [no_moves] Ganan las { us }: las { them } no pueden mover.
        [resigned] Ganan las { us }: las { them } se rindieron.
        [timeout] Ganan las { us }: a las { them } se les acabó el tiempo.
        [abandoned] Ganan las { us }: la partida quedó abandonada.
        [recorded] Ganan las { us }, según el registro de la partida.
       *[other] Ganan las { us }.
    }
status-drawn =
    { $reason ->
        [repetition]
            { $count ->
                [4] Tablas: la posición se dio cuatro veces.
               *[other] Tablas: la posición se dio tres veces.
            }
        [move_limit] Tablas: se alcanzó el límite de jugadas.
        [forty_moves] Tablas: cuarenta jugadas por bando sin capturas ni coronaciones.
        [agreed] Tablas de mutuo acuerdo.
        [abandoned] Sin resultado: la partida quedó abandonada.
        [recorded] Tablas, según el registro de la partida.
       *[other] Tablas.
    }
pieces-of-side = { picture-side }: { pieces-listed }.
pieces-of-player = { picture-side } ({ $name }): { pieces-listed }.
note-choices =
    { $count ->
        [0] Jugadas desde { $square }: ninguna.
       *[other] Jugadas desde { $square }: { $moves }.
    }
note-rule-set = Reglas: { rule-set-title }.
note-kings-fly = Las damas son voladoras.
note-last-move = Última jugada: { $move }.
note-arrows = Flechas: { $arrows }.
note-hinted-move = Pista: { $move }.
note-hint = Pista: { $reasons }

## Levels and rule sets

level-title =
    { $level ->
        [beginner] Principiante
        [easy] Fácil
        [casual] Aficionado
        [medium] Medio
        [strong] Fuerte
        [hard] Difícil
       *[expert] Experto
    }
level-description =
    { $level ->
        [beginner] El primer rival de un niño: a menudo no ve una captura sencilla y tarda en rematar.
        [easy] Un novato: ve las capturas que permite una jugada, pero cae en las combinaciones.
        [casual] Un jugador de andar por casa: hace combinaciones sencillas, pero aún cae en ellas.
        [medium] Un jugador habitual: ve venir las combinaciones sencillas, pero no las más profundas.
        [strong] Un jugador entusiasta: tiene sentido posicional, pero a menudo mueve sin calcular.
        [hard] Un jugador de club: sólido en táctica y en juego posicional, pero no experto en finales.
       *[expert] El motor a plena fuerza, con finales exactos.
    }
rule-set-title =
    { $variant ->
        [russian] Damas rusas
        [brazilian] Damas brasileñas
        [pool] Damas pool
        [italian] Damas italianas
       *[english] Damas inglesas
    }
rule-set-description =
    { $variant ->
        [russian] Empiezan las blancas. Los peones capturan hacia delante y hacia atrás, y las damas son voladoras. Se puede elegir cualquier captura. Un peón que llega a la última fila durante una captura corona en el acto y sigue como dama.
        [brazilian] Empiezan las blancas. Los peones capturan hacia delante y hacia atrás, y las damas son voladoras. Hay que elegir la captura que se lleve más piezas. Un peón solo corona si termina su jugada en la última fila.
        [pool] Empiezan las negras. Los peones capturan hacia delante y hacia atrás, y las damas son voladoras. Se puede elegir cualquier captura. Un peón solo corona si termina su jugada en la última fila.
        [italian] Empiezan las blancas. Los peones capturan hacia delante, y nunca a una dama. Las damas mueven una casilla. Hay que capturar el mayor número de piezas; a igualdad, con una dama; luego, el mayor número de damas; luego, una dama lo antes posible.
       *[english] Empiezan las rojas. Los peones mueven y capturan hacia delante, y las damas, una casilla hacia delante o hacia atrás. Se puede elegir cualquier captura. Un peón que llega a la última fila corona y se detiene.
    }
