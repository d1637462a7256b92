### What a player reads, in Italian. It is model-translated from en.ftl, which says what each value means.

## Words and clauses that the sentences share

# The side that the API calls red is Black, except in English draughts. A side is a masculine singular.
dark =
    { $variant ->
        [english] Rosso
       *[other] Nero
    }
us =
    { $us ->
        [red] { dark }
       *[white] Bianco
    }
them =
    { $them ->
        [red] { dark }
       *[white] Bianco
    }
man-or-king =
    { $piece ->
        [king] dama
       *[man] pedina
    }
number-given =
    { $gives ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
       *[other] { $gives }
    }
pieces-given =
    { $gives ->
        [1] un pezzo
       *[other] { number-given } pezzi
    }
number-taken =
    { $takes ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
       *[other] { $takes }
    }
pieces-taken =
    { $takes ->
        [1] un pezzo
       *[other] { number-taken } pezzi
    }
number-counted =
    { $count ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
       *[other] { $count }
    }
pieces-counted =
    { $count ->
        [1] un pezzo
       *[other] { number-counted } pezzi
    }
cost =
    { $takes ->
        [0] { pieces-given }
       *[other] { pieces-given } in cambio di { number-taken }
    }
prize =
    { $gives ->
        [0] { pieces-taken }
       *[other] { pieces-taken } in cambio di { number-given }
    }
offer =
    { $offer ->
        [left] { $move } lascia in presa { pieces-given }
        [exchanged] { $move } cede { pieces-given } in cambio di { number-taken }
       *[given] { $move } sacrifica { pieces-given }
    }
loss =
    { $offer ->
        [left] { $move } lascia in presa { pieces-given } ({ $line })
       *[given] { $move } perde { cost } ({ $line })
    }
swap =
    { $gives ->
        [1]
            { $takes ->
                [1] un pezzo con un altro
               *[other] { pieces-given } contro { number-taken }
            }
       *[other] { pieces-given } contro { number-taken }
    }
trade =
    { $timing ->
        [later] { $move } porta a cambiare { swap } ({ $line })
       *[now] { $move } cambia { swap } ({ $line })
    }
attack-wins = { $move } attacca la { man-or-king } in { $square } e finisce per guadagnarla
no-trades = Chi è in svantaggio dovrebbe evitare i cambi
leaves-row = { $move } toglie una pedina dalla base, che di solito conviene tenere intatta
better = Invece di { $move }, la mossa giusta è { $best }
consequence =
    { $effect ->
        [allows_shot] il { them } prenderebbe { pieces-given } cedendone { number-taken }: { $line }
        [loses_pieces] il { us } perderebbe { cost }: { $line }
        [loses_pieces_later] il { us } finirebbe per perdere { cost }: { $line }
        [allows_capture] il { them } prenderebbe { pieces-given }: { $line }
        [allows_recapture] il { them } riprenderebbe { pieces-given }: { $line }
        [allows_king] il { them } andrebbe a dama: { $line }
        [allows_trade] il { them }, che è in vantaggio, potrebbe cambiare pezzi: { $line }
        [cramps] il { us } resterebbe a corto di mosse sicure dopo { $line }
        [loses_game] il { us } perderebbe la partita contro il gioco migliore
        [only_draws] la partita sarebbe solo patta
       *[other]
            { $flaw ->
                [back_row] si aprirebbe la base e { decline }
                [side] un pezzo finirebbe sulla sponda e { decline }
               *[none] { decline }
            }
    }
decline =
    { $effect ->
        [loses_advantage] il { us } si lascerebbe sfuggire la maggior parte del vantaggio
        [lessens_advantage] il vantaggio del { us } si ridurrebbe
        [much_harder] il { us } avrebbe una partita molto più difficile
       *[harder] il { us } avrebbe una partita più difficile
    }
inaccuracies =
    { $inaccuracy ->
        [one] { $inaccuracy } imprecisione
       *[other] { $inaccuracy } imprecisioni
    }
mistakes =
    { $mistake ->
        [one] { $mistake } errore
       *[other] { $mistake } errori
    }
blunders =
    { $blunder ->
        [one] { $blunder } errore grave
       *[other] { $blunder } errori gravi
    }
faults =
    { $inaccuracy ->
        [0]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] nessun errore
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
        [1] pedina in { $men }
       *[other] pedine in { $men }
    }
kings-listed =
    { $king_count ->
        [1] dama in { $kings }
       *[other] dame in { $kings }
    }
pieces-listed =
    { $man_count ->
        [0]
            { $king_count ->
                [0] nessun pezzo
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

only-capture = { $move } è l’unica presa, e la presa è obbligatoria.
only-legal-move = { $move } è l’unica mossa consentita.
wins-no-piece-left = { $move } vince la partita: il { them } non ha più pezzi.
wins-no-move-left = { $move } vince la partita: il { them } non ha più mosse.
draws-by-repetition =
    { $count ->
        [4] { $move } porta subito alla patta: la posizione si presenta per la quarta volta.
       *[other] { $move } porta subito alla patta: la posizione si presenta per la terza volta.
    }
draws-by-move-limit = { $move } porta subito alla patta, per il limite di mosse.
draws-by-forty-moves = { $move } porta subito alla patta, per la regola delle quaranta mosse.
sure-win = { $move } porta a una vittoria sicura, comunque si difenda il { them }.
standard-opening = { $move } è una mossa classica di apertura.
named-opening = { $move } è una mossa classica di apertura, nota come «{ $name }».

## What a move wins

crowns-king = { $move } va a dama in { $square }.
gives-to-take = { $move } cede { pieces-given } per prenderne { number-taken }: il { them } è obbligato a prendere, e segue { $line }.
must-take-most = Il { them } ha un’altra presa, ma deve scegliere quella che cattura più pezzi.
must-take-by-rank = Il { them } ha un’altra presa, ma la vieta la regola che dà la precedenza alle dame.
wins-piece = { $move } guadagna la { man-or-king } in { $squares }.
wins-piece-for-nothing = { $move } guadagna la { man-or-king } in { $squares } senza cedere nulla.
jumps-several = { $move } prende { pieces-counted }, in { $squares }.
play-goes-on = Segue { $line }, e in tutto il { us } prende { pieces-taken } cedendone { number-given }.
play-could-run = Potrebbe seguire { $line }.
takes-back =
    { $count ->
        [1] { $move } riprende, catturando la { man-or-king } in { $squares }.
       *[other] { $move } riprende, catturando { pieces-counted }, in { $squares }.
    }
standing-now =
    { $standing ->
        [up] Ora il { us } ha { pieces-counted } in più.
        [down] Ora il { us } ha { pieces-counted } in meno.
       *[level] Ora il materiale è pari.
    }
wins-later =
    { $cause ->
        [attack] { $move } finisce per guadagnare { prize }, perché il { them } non può parare l’attacco.
        [squeeze] { $move } finisce per guadagnare { prize }, perché il { them } resta senza mosse sicure.
       *[unclear] { $move } finisce per guadagnare { prize }.
    }
attacks-and-wins =
    { $cause ->
        [attack] { attack-wins }, perché il { them } non può parare l’attacco.
        [squeeze] { attack-wins }, perché il { them } resta senza mosse sicure.
       *[unclear] { attack-wins }.
    }

## What a move gives

sacrifice-wins-more = { offer } e in cambio ne guadagna { number-taken }: { $line }.
sacrifice-wins-back = { offer } e ne recupera { number-taken }: { $line }.
sacrifice-wins-edge = { offer } e ne recupera { number-taken }, con una posizione nettamente migliore: { $line }.
sacrifice-for-win = { offer }, perché la posizione che ne risulta è sicuramente vinta: { $line }.
sacrifice-for-draw = { offer }, perché la posizione che ne risulta è sicuramente patta: { $line }.
sacrifice-for-king = { offer } per aprirsi la strada e andare a dama: { $line }.
sacrifice-of-spare = { offer }, e il { us } può permetterselo, perché ne ha ancora { number-counted } in più: { $line }.
sacrifice-for-edge = { offer } per ottenere una posizione in cui il { us } sta nettamente meglio: { $line }.
sacrifice-for-position = { offer } per ottenere una posizione in cui il { them } fatica a sfruttare il pezzo in più: { $line }.
loss-forced = { loss }, il che è inevitabile.
loss-unavoidable = { loss }, ma qui nessuna mossa evita di perdere qualcosa.
loss-in-trouble = { loss }, ma il { us } è in difficoltà e non ha niente di meglio.
standing-after-loss =
    { $standing ->
        [up] A quel punto il { us } ha { pieces-counted } in più.
       *[level] A quel punto il materiale è pari.
    }
loss-to-come = { $move } perde comunque { cost } a breve ({ $line }), ma il { us } non ha niente di meglio.

## Trades

trade-plain = { trade }.
trade-gains-king = { trade }, e il { us } ci guadagna una dama.
trade-draws-guard = { trade } e attira un difensore fuori dalla base del { them }.
trade-gains-centre = { trade } e lascia un pezzo del { us } al centro.
trade-advances-man = { trade } e spinge una pedina in profondità nel campo del { them }.
trade-removes-intruder = { trade } ed elimina una pedina del { them } che era entrata nel campo del { us }.
trade-when-ahead = Il { us } ha { pieces-counted } in più, e a ogni cambio questo vantaggio pesa di più.
needed-trade-forced = { no-trades }, ma la presa è obbligatoria.
needed-trade-gains-king = { no-trades }, ma con questo il { us } ci guadagna una dama.
needed-trade-wins = { no-trades }, ma questo porta a una vittoria sicura.
needed-trade-draws = { no-trades }, ma questo porta a una patta sicura.
needed-trade-unavoidable = { no-trades }, ma qui nessuna mossa evita il cambio.
needed-trade-avoids-loss = { no-trades }, ma qui anche il modo migliore di evitare il cambio costa più pezzi.
needed-trade-no-worse = { no-trades }, ma qui evitare il cambio non dà nulla di meglio.

## Meeting a threat

saves-piece =
    { $gives ->
        [1] { $move } salva la { man-or-king } in { $squares }.
       *[other] { $move } salva i pezzi in { $squares }.
    }
threat-escaped =
    { $gives ->
        [1] Il { them } minacciava { $threat }, e questa mossa la mette al sicuro.
       *[other] Il { them } minacciava { $threat }, e questa mossa ne mette uno al sicuro.
    }
threat-covered = Il { them } minacciava { $threat }, e questa mossa fa sì che il { us } possa riprendere.
threat-blocked = Il { them } minacciava { $threat }, e questa mossa blocca la presa.
threat-spoilt = Il { them } minacciava { $threat }, e questa mossa sventa la minaccia.

## How a move compares with the others

only-safe-move = { $move } è l’unica mossa che non perde subito un pezzo. Invece { $rival } permetterebbe { $line }.
only-winning-move = { $move } è l’unica mossa vincente.
only-drawing-move = { $move } è l’unica mossa che tiene la patta.
only-move-to-stay-ahead = { $move } è l’unica mossa che mantiene la superiorità.
only-good-move = { $move } è l’unica mossa buona.
best-move = { $move } è la mossa migliore.
best-defence = { $move } è la difesa migliore.
best-try = { $move } è un tentativo che vale quanto gli altri, anche se il { us } probabilmente perderà qualunque cosa giochi.
holds-out = { $move } resiste a lungo quanto qualsiasi altra mossa, anche se il { them } può forzare la vittoria.
holds-draw = { $move } tiene la patta.
holds-dead-draw = { $move } tiene la patta: con il gioco migliore, nessuno dei due può vincere.
avoids-shot = { $move } evita di cadere in un tiro.
avoids-loss = { $move } tiene i pezzi al sicuro, mentre qui la maggior parte delle mosse ne perde uno.
avoids-loss-in-exchange = { $move } non perde nulla nel cambio, mentre qui la maggior parte delle mosse perde un pezzo.
waiting-move = { $move } è una mossa d’attesa senza rischi.
nearly-best = { $move } è giocabile, anche se { $best } è leggermente migliore.
larger-capture-equal = { $move } prende meno pezzi, ma prenderne { number-taken } con { $rival } alla fine non rende di più.
equal-moves =
    { $count ->
        [1] { $move } e { $others } sono più o meno ugualmente buone.
       *[other] { $move } è una tra diverse buone mosse: { $others } valgono più o meno altrettanto.
    }
equal-moves-when-behind =
    { $count ->
        [1] { $move } e { $others } portano più o meno allo stesso risultato.
       *[other] { $move } qui vale quanto qualsiasi altra mossa: { $others } portano più o meno allo stesso risultato.
    }

## What another move would come to

playing-instead = Dopo { $rival }, invece, { consequence }.
larger-capture-worse = { $move } prende meno pezzi, ma con { $rival }, che ne prende { number-counted }, { consequence }.
leaves-back-row-rival-worse = { leaves-row }, ma se si giocasse invece { $rival }, { consequence }.
centre-worse = Di solito è meglio il centro, ma qui, con { $rival }, { consequence }.

## Exceptions to the usual advice

leaves-back-row-no-choice = { leaves-row }, ma nessun’altra pedina può muovere.
leaves-back-row-guarded = { leaves-row }, ma quelle in { $squares } restano di guardia.
leaves-back-row-late = { leaves-row }, ma a partita così avanzata la pedina è più utile in gioco.
leaves-back-row-nothing-better = { leaves-row }, ma le altre pedine non hanno una mossa migliore.
goes-to-side = { $move } va sulla sponda, dove la pedina non può essere presa.
centre-closed = Di solito è meglio il centro, ma ora nessuna mossa porta lì.
centre-no-better = Di solito è meglio il centro, ma qui { $rival } non è migliore.

## Tips

runs-for-king = { $move } corre a dama: il { them } non può fermare la pedina in { $square }.
threatens-to-win = { $move } minaccia di guadagnare { prize } con { $line }.
attacks-piece = { $move } attacca la { man-or-king } in { $square }, per scacciarla o cambiarla.
closes-in = { $move } avvicina la dama, per dare la caccia alla { man-or-king } avversaria in { $square }.
shelters-king = { $move } mette la dama al riparo nel biscacco ({ $squares }). Questo doppio angolo ha due uscite, ed è più sicuro del centro.
takes-long-diagonal = { $move } occupa la diagonale maggiore con una dama, in { $square }. Da lì controlla tutta la damiera, ed è difficile scacciarla.
goes-to-centre = { $move } porta una { man-or-king } in { $square }, al centro, da dove può andare su entrambi i lati.
backs-up = { $move } sostiene la { man-or-king } in { $square }: l’avversario non ha più la casella { $behind } libera per prenderla.
restricts-moves = { $move } lascia il { them } a corto di mosse sicure: ora { $reply } perderebbe un pezzo.
frees-king = { $move } toglie la dama dalla sponda e la porta in { $square }, dove entra in gioco.
develops-corner-man = { $move } mette in gioco la pedina in { $square }. In quell’angolo della base difende ben poco.
develops-man = { $move } fa avanzare dalle retrovie la pedina in { $square } e la mette in gioco.
stops-crown = { $move } trattiene le pedine del { them }. Invece { $rival } ne lascerebbe andare una a dama: { $line }.
avoids-trade = { $move } tiene i pezzi sulla damiera, come conviene a chi è in svantaggio. Invece { $rival } permetterebbe al { them } di cambiare: { $line }.
keeps-back-row = { $move } tiene intatta la base. Invece { $rival } aprirebbe la casella { $square }, dove il { them } potrebbe andare a dama.
heads-for-king =
    { $count ->
        [1] { $move } punta ad andare a dama: dalla casella { $square } alla pedina manca un passo.
       *[other] { $move } punta ad andare a dama: dalla casella { $square } alla pedina mancano { number-counted } passi.
    }

## Faults

walks-into-shot = { $move } cade in un tiro: il { them } cede { pieces-taken } e ne prende { number-given }, con { $line }.
ignores-threat = { $move } non para la minaccia del { them } e perde { cost }: { $line }.
loses-at-once = { $move } perde { cost }: { $line }.
loses-later =
    { $cause ->
        [attack] { $move } finisce per perdere { cost }, perché il { us } non può parare l’attacco.
        [squeeze] { $move } finisce per perdere { cost }, perché il { us } resta senza mosse sicure.
       *[unclear] { $move } finisce per perdere { cost }.
    }
loses-game = { $move } perde la partita: ora il { them } può forzare la vittoria.
misses-shot = { $move } si lascia sfuggire un tiro che cede { pieces-given } per prenderne { number-taken }: { $line }.
misses-piece = { $move } perde l’occasione di guadagnare { prize }, con { $line }.
misses-win = { $move } si lascia sfuggire una vittoria sicura: { $best } vince in modo forzato.
misses-crown = { $move } perde l’occasione di andare a dama, con { $line }.
allows-crown = { $move } lascia andare a dama il { them }: { $line }.
opens-back-row = { $move } apre la base troppo presto: la pedina in { $square } impediva al { them } di andare a dama lì.
opens-way-to-king = { $move } apre la base in { $square }, e il { them } va a dama: { $line }.
trade-pulls-guard = { $move } provoca un cambio che attira fuori dalla base il difensore in { $square }: { $line }.
trade-when-behind = { $move } permette un cambio ({ $line }). Il { us } è in svantaggio, e ogni cambio favorisce chi è in vantaggio.
cramps-own-game = { $move } lascia il { us } a corto di mosse sicure, dopo { $line }.
leaves-centre = { $move } si allontana dal centro e va in { $square }, dove il pezzo è meno utile.
gives-up-ground =
    { $was ->
        [winning]
            { $now ->
                [winning] { $move } cede parte del vantaggio del { us }, anche se la partita dovrebbe restare vinta.
                [ahead] { $move } sciupa una posizione vinta: il { us } sta ancora meglio, ma ora il { them } potrebbe salvarsi.
                [level] { $move } sciupa una posizione vinta e lascia che il { them } ristabilisca l’equilibrio.
               *[behind] { $move } sciupa una posizione vinta e dà il vantaggio al { them }.
            }
        [ahead]
            { $now ->
                [ahead] { $move } cede parte del vantaggio del { us }.
                [level] { $move } sciupa il vantaggio del { us } e lascia che il { them } ristabilisca l’equilibrio.
               *[behind] { $move } sciupa il vantaggio del { us }, e ora sta meglio il { them }.
            }
        [level]
            { $now ->
                [level] { $move } rinuncia al gioco più comodo in una posizione pari.
                [losing] { $move } compromette una posizione pari: ora il { them } dovrebbe vincere.
               *[behind] { $move } compromette una posizione pari e dà il vantaggio al { them }.
            }
       *[behind]
            { $now ->
                [losing] { $move } spreca la migliore possibilità che il { us } aveva di salvarsi: ora il { them } dovrebbe vincere.
               *[behind] { $move } cede altro terreno, in una partita che il { us } potrebbe ancora salvare.
            }
    }
concedes-asset =
    { $asset ->
        [kings] Così si perde la corsa a dama: dopo { $line }, il { them } ha più dame.
        [room] Così si perde spazio: dopo { $line }, il { us } ha al massimo due mosse sicure.
        [centre] Così si perde il centro: dopo { $line }, lì la maggior parte dei pezzi è del { them }.
        [back_row] Così si perde la base: dopo { $line }, vi restano troppo poche pedine per impedire al { them } di andare a dama.
       *[middle] Così si perde mobilità: dopo { $line }, troppi pezzi del { us } restano bloccati sulle sponde.
    }

## What to play in place of a fault

better-move = { better }.
better-gives-less = { better }, che cede solo { cost }: { $line }.
better-though-it-gives = { better }, anche se cede { cost }: { $line }.
better-gives-nothing = { better }, che non cede nulla.
better-takes = { better }, che prende { pieces-taken } cedendone { number-given }: { $line }.
better-trades = { better }, che cambia { swap }: { $line }.
better-holds-draw = { better }, che tiene la patta.
better-by-tip =
    { $tip ->
        [runaway] { better }, che corre a dama.
        [threatens] { better }, che minaccia di guadagnare un pezzo.
        [attacks] { better }, che attacca un pezzo.
        [double_corner] { better }, che mette la dama al riparo nel biscacco.
        [long_diagonal] { better }, che occupa la diagonale maggiore.
        [closes_in] { better }, che avvicina la dama all’avversario.
        [pairs] { better }, che sostiene un proprio pezzo.
        [centre] { better }, che va al centro.
        [frees_king] { better }, che mette in gioco la dama.
        [restricts] { better }, che lascia l’avversario a corto di mosse sicure.
        [advances] { better }, che punta ad andare a dama.
       *[develops] { better }, che fa avanzare una pedina dalle retrovie.
    }

## Puzzles

completes-breeches = { $move } completa l’attacco doppio: con una dama in mezzo a due pezzi, solo uno può salvarsi.
completes-fork = { $move } completa la forchetta: di due pezzi attaccati insieme, solo uno può salvarsi.
completes-sacrifice = { $move } mostra l’idea del sacrificio.
completes-shot = { $move } conclude il tiro.
completes-trap = { $move } fa scattare la trappola: l’attacco non si poteva parare.
completes-zugzwang = { $move } prende ciò che l’avversario ha dovuto cedere: era in zugzwang, senza mosse sicure.
completes-combination = { $move } conclude la combinazione.
puzzle-tally =
    { $gives ->
        [0] Il { us } ha guadagnato { pieces-taken }.
       *[other]
            { $takes ->
                [1] Il { us } ha ceduto { pieces-given } e ne ha preso uno.
               *[other] Il { us } ha ceduto { pieces-given } e ne ha presi { number-taken }.
            }
    }
puzzle-won =
    { $standing ->
        [up] Dopo { $move } il { us } ha { pieces-counted } in più e la partita vinta.
        [down] Dopo { $move } il { us } ha { pieces-counted } in meno, ma la partita vinta.
       *[level] Dopo { $move } il materiale è pari e il { us } ha la partita vinta.
    }
puzzle-drawn =
    { $standing ->
        [up] Dopo { $move } il { us } ha { pieces-counted } in più, e la patta è salva.
        [down] Dopo { $move } il { us } ha { pieces-counted } in meno, ma la patta è salva.
       *[level] Dopo { $move } il materiale è pari, e la patta è salva.
    }
try-does-not-hold = { $move } non regge: il { them } risponde { $reply }, con partita vinta.
try-loses = { $move } si lascia sfuggire la vittoria: il { them } risponde { $reply } e ora dovrebbe vincere.
try-is-worse = { $move } si lascia sfuggire la vittoria: il { them } risponde { $reply } e sta meglio.
try-only-draws = { $move } si lascia sfuggire la vittoria: il { them } risponde { $reply } e salva la partita.

## Comments in a reviewed PDN

review-fault =
    { $judgement ->
        [inaccuracy] Imprecisione.
        [mistake] Errore.
       *[blunder] Errore grave.
    }
review-turning-point = La svolta della partita.
review-summary = { us }: { faults }.

## Pictures

picture-title = Damiera.
picture-side = { us }
picture-legend = { us } ({ $man } pedina, { $king } dama)
picture-computer = Computer ({ level-title })
badge-to-move = muove
badge-must-capture = deve prendere
badge-wins = vince
badge-draw = patta
status-to-move = Muove il { us }.
status-must-capture = Muove il { us }, che deve prendere.
status-won =
    { $reason ->
        [no_pieces] Vince il { us }: il { them } non ha più pezzi.
        [no_moves] Vince il { us }: il { them } non ha mosse.
        [resigned] Vince il { us }: il { them } si è arreso.
        [timeout] Vince il { us }: il { them } ha esaurito il tempo.
        [abandoned] Vince il { us }: la partita è stata abbandonata.
        [recorded] Vince il { us }, come risulta dalla trascrizione.
       *[other] Vince il { us }.
    }
status-drawn =
    { $reason ->
        [repetition]
            { $count ->
                [4] Patta: la posizione si è presentata quattro volte.
               *[other] Patta: la posizione si è presentata tre volte.
            }
        [move_limit] Patta: è stato raggiunto il limite di mosse.
        [forty_moves] Patta: quaranta mosse per parte senza prese né promozioni.
        [agreed] Patta di comune accordo.
        [abandoned] Nessun risultato: la partita è stata abbandonata.
        [recorded] Patta, come risulta dalla trascrizione.
       *[other] Patta.
    }
pieces-of-side = { us }: { pieces-listed }.
pieces-of-player = { us } ({ $name }): { pieces-listed }.
note-choices =
    { $count ->
        [0] Mosse da { $square }: nessuna.
       *[other] Mosse da { $square }: { $moves }.
    }
note-rule-set = Regole: { rule-set-title }.
note-kings-fly = Le dame sono volanti.
note-last-move = Ultima mossa: { $move }.
note-arrows = Frecce: { $arrows }.
note-hinted-move = Suggerimento: { $move }.
note-hint = Suggerimento: { $reasons }

## Levels and rule sets

level-title =
    { $level ->
        [beginner] Principiante
        [easy] Facile
        [casual] Dilettante
        [medium] Medio
        [strong] Forte
        [hard] Difficile
       *[expert] Esperto
    }
level-description =
    { $level ->
        [beginner] Il primo avversario di un bambino: spesso non vede una presa evidente ed è lento a chiudere la partita.
        [easy] Un novizio: vede le prese che una mossa concede, ma cade nei tiri.
        [casual] Un giocatore della domenica: fa tiri semplici, ma ci cade ancora anche lui.
        [medium] Un giocatore abituale: prevede i tiri semplici, ma non quelli più profondi.
        [strong] Un appassionato: ha senso della posizione, ma spesso muove senza calcolare.
        [hard] Un giocatore di circolo: solido nella tattica e nel gioco di posizione, ma non un esperto di finali.
       *[expert] Il motore a piena forza, con finali esatti.
    }
rule-set-title =
    { $variant ->
        [russian] Dama russa
        [brazilian] Dama brasiliana
        [pool] Pool checkers
        [italian] Dama italiana
       *[english] Dama inglese
    }
rule-set-description =
    { $variant ->
        [russian] Inizia il Bianco. Le pedine prendono in avanti e all’indietro, e le dame sono volanti. La scelta della presa è libera. Una pedina che raggiunge l’ultima riga durante una presa diventa subito dama e prosegue come dama.
        [brazilian] Inizia il Bianco. Le pedine prendono in avanti e all’indietro, e le dame sono volanti. Bisogna scegliere la presa che cattura più pezzi. Una pedina diventa dama solo se termina la mossa sull’ultima riga.
        [pool] Inizia il Nero. Le pedine prendono in avanti e all’indietro, e le dame sono volanti. La scelta della presa è libera. Una pedina diventa dama solo se termina la mossa sull’ultima riga.
        [italian] Inizia il Bianco. Le pedine prendono in avanti, e mai una dama. Le dame muovono di una casella. Bisogna prendere il maggior numero di pezzi; a parità, con la dama; poi il maggior numero di dame; poi una dama il prima possibile.
       *[english] Inizia il Rosso. Le pedine muovono e prendono in avanti, le dame di una casella in avanti o all’indietro. La scelta della presa è libera. Una pedina che raggiunge l’ultima riga diventa dama e si ferma.
    }
