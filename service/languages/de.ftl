### What a player reads, in German. It is model-translated from en.ftl, which says what each value means.

## Words and clauses that the sentences share

# The side that the API calls red is Black, except in English draughts.
dark =
    { $variant ->
        [english] Rot
       *[other] Schwarz
    }
us =
    { $us ->
        [red] { dark }
       *[white] Weiß
    }
them =
    { $them ->
        [red] { dark }
       *[white] Weiß
    }
# Pieces and their numbers are in the accusative.
the-piece =
    { $piece ->
        [king] die Dame
       *[man] den Stein
    }
enemy-piece =
    { $piece ->
        [king] die gegnerische Dame
       *[man] den gegnerischen Stein
    }
a-piece =
    { $piece ->
        [king] eine Dame
       *[man] einen Stein
    }
number-given =
    { $gives ->
        [1] einen
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $gives }
    }
pieces-given =
    { $gives ->
        [1] einen Stein
       *[other] { number-given } Steine
    }
number-taken =
    { $takes ->
        [1] einen
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $takes }
    }
pieces-taken =
    { $takes ->
        [1] einen Stein
       *[other] { number-taken } Steine
    }
number-counted =
    { $count ->
        [1] einen
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
pieces-counted =
    { $count ->
        [1] einen Stein
       *[other] { number-counted } Steine
    }
cost =
    { $takes ->
        [0] { pieces-given }
       *[other] { pieces-given } gegen { number-taken }
    }
prize =
    { $gives ->
        [0] { pieces-taken }
       *[other] { pieces-taken } gegen { number-given }
    }
offer =
    { $offer ->
        [left] { $move } lässt { pieces-given } schlagen
        [exchanged] { $move } gibt { pieces-given } für { number-taken } her
       *[given] { $move } opfert { pieces-given }
    }
loss =
    { $offer ->
        [left] { $move } lässt { pieces-given } schlagen ({ $line })
       *[given] { $move } verliert { cost } ({ $line })
    }
swap =
    { $gives ->
        [1]
            { $takes ->
                [1] Stein gegen Stein
               *[other] { pieces-given } gegen { number-taken }
            }
       *[other] { pieces-given } gegen { number-taken }
    }
trade =
    { $timing ->
        [later] { $move } läuft darauf hinaus, { swap } zu tauschen ({ $line })
       *[now] { $move } tauscht { swap } ({ $line })
    }
attack-wins =
    { $piece ->
        [king] { $move } greift die Dame auf { $square } an und gewinnt sie im weiteren Verlauf
       *[man] { $move } greift den Stein auf { $square } an und gewinnt ihn im weiteren Verlauf
    }
no-trades = Wer zurückliegt, sollte nicht tauschen
leaves-row = { $move } zieht aus der Grundreihe, die man meist besetzt hält
better = Statt { $move } ist { $best } der richtige Zug
# It follows "nach" and a move, so its verb comes first.
consequence =
    { $effect ->
        [allows_shot] könnte { them } { pieces-given } schlagen und dafür nur { number-taken } hergeben: { $line }
        [loses_pieces] würde { us } { cost } verlieren: { $line }
        [loses_pieces_later] würde { us } am Ende { cost } verlieren: { $line }
        [allows_capture] könnte { them } { pieces-given } schlagen: { $line }
        [allows_recapture] könnte { them } { pieces-given } zurückschlagen: { $line }
        [allows_king] käme { them } zur Dame durch: { $line }
        [allows_trade] könnte { them }, ohnehin im Vorteil, abtauschen: { $line }
        [cramps] würden { us } die sicheren Züge knapp, etwa nach { $line }
        [loses_game] wäre die Partie bei bestem Gegenspiel verloren
        [only_draws] wäre die Partie nur remis
       *[other]
            { $flaw ->
                [back_row] wäre die Grundreihe offen und { decline }
                [side] wäre ein Stein am Rand und { decline }
               *[none] wäre { decline }
            }
    }
decline =
    { $effect ->
        [loses_advantage] der Vorteil von { us } größtenteils dahin
        [lessens_advantage] der Vorteil von { us } kleiner
        [much_harder] die Partie für { us } viel schwieriger
       *[harder] die Partie für { us } schwieriger
    }
inaccuracies =
    { $inaccuracy ->
        [one] { $inaccuracy } Ungenauigkeit
       *[other] { $inaccuracy } Ungenauigkeiten
    }
mistakes = { $mistake } Fehler
blunders =
    { $blunder ->
        [one] { $blunder } grober Fehler
       *[other] { $blunder } grobe Fehler
    }
faults =
    { $inaccuracy ->
        [0]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] keine Fehler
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
        [1] Stein auf { $men }
       *[other] Steine auf { $men }
    }
kings-listed =
    { $king_count ->
        [1] Dame auf { $kings }
       *[other] Damen auf { $kings }
    }
pieces-listed =
    { $man_count ->
        [0]
            { $king_count ->
                [0] keine Steine
               *[other] { kings-listed }
            }
       *[other]
            { $king_count ->
                [0] { men-listed }
               *[other] { men-listed }; { kings-listed }
            }
    }

## Lists of moves or squares

list-with-and = { $first } und { $last }

## The rules and the result

only-capture = { $move } ist der einzige Schlagzug, und es gilt Schlagzwang.
only-legal-move = { $move } ist der einzige erlaubte Zug.
wins-no-piece-left = { $move } gewinnt die Partie: { them } hat keinen Stein mehr.
wins-no-move-left = { $move } gewinnt die Partie: { them } kann nicht mehr ziehen.
draws-by-repetition =
    { $count ->
        [4] { $move } macht sofort remis, durch vierfache Stellungswiederholung.
       *[other] { $move } macht sofort remis, durch dreifache Stellungswiederholung.
    }
draws-by-move-limit = { $move } macht sofort remis, weil die zulässige Zahl der Züge erreicht ist.
draws-by-forty-moves = { $move } macht sofort remis, nach der 40-Züge-Regel.
sure-win = { $move } führt sicher zum Sieg, wie auch immer sich { them } verteidigt.
standard-opening = { $move } ist ein üblicher Eröffnungszug.
named-opening = { $move } ist ein üblicher Eröffnungszug, bekannt als „{ $name }“.

## What a move wins

crowns-king = { $move } holt auf { $square } eine Dame.
gives-to-take = { $move } opfert { pieces-given }, um { number-taken } zu schlagen: { them } muss schlagen, und es folgt { $line }.
must-take-most = { them } könnte auch anders schlagen, muss aber den Schlag wählen, der die meisten Steine nimmt.
must-take-by-rank = { them } könnte auch anders schlagen, doch das verbietet die Regel vom Vorrang der Damen.
wins-piece = { $move } gewinnt { the-piece } auf { $squares }.
wins-piece-for-nothing = { $move } gewinnt { the-piece } auf { $squares }, ohne etwas dafür herzugeben.
jumps-several = { $move } schlägt { pieces-counted }, auf { $squares }.
play-goes-on = Es folgt { $line }, sodass { us } insgesamt { pieces-taken } schlägt und { number-given } verliert.
play-could-run = Eine mögliche Fortsetzung ist { $line }.
takes-back =
    { $count ->
        [1] { $move } schlägt zurück und nimmt { the-piece } auf { $squares }.
       *[other] { $move } schlägt zurück und nimmt { pieces-counted }, auf { $squares }.
    }
standing-now =
    { $standing ->
        [up] Jetzt hat { us } { pieces-counted } mehr.
        [down] Jetzt hat { us } { pieces-counted } weniger.
       *[level] Jetzt ist das Material ausgeglichen.
    }
wins-later =
    { $cause ->
        [attack] { $move } gewinnt im weiteren Verlauf { prize }, denn { them } kann den Angriff nicht abwehren.
        [squeeze] { $move } gewinnt im weiteren Verlauf { prize }, denn { them } gehen die sicheren Züge aus.
       *[unclear] { $move } gewinnt im weiteren Verlauf { prize }.
    }
attacks-and-wins =
    { $cause ->
        [attack] { attack-wins }, denn { them } kann den Angriff nicht abwehren.
        [squeeze] { attack-wins }, denn { them } gehen die sicheren Züge aus.
       *[unclear] { attack-wins }.
    }

## What a move gives

sacrifice-wins-more = { offer } und gewinnt dafür { number-taken }: { $line }.
sacrifice-wins-back = { offer } und gewinnt { number-taken } zurück: { $line }.
sacrifice-wins-edge = { offer } und gewinnt { number-taken } zurück, mit deutlich besserem Spiel: { $line }.
sacrifice-for-win = { offer }, denn der Rest ist sicher gewonnen: { $line }.
sacrifice-for-draw = { offer }, denn der Rest ist ein sicheres Remis: { $line }.
sacrifice-for-king = { offer }, um zur Dame durchzubrechen: { $line }.
sacrifice-of-spare = { offer }. Das kann sich { us } leisten und hat immer noch { number-counted } mehr: { $line }.
sacrifice-for-edge = { offer } und erreicht eine Stellung, in der { us } deutlich besser steht: { $line }.
sacrifice-for-position = { offer } und erreicht eine Stellung, in der { them } das Mehrmaterial kaum nutzen kann: { $line }.
loss-forced = { loss }, was sich nicht vermeiden lässt.
loss-unavoidable = { loss }, aber hier verliert jeder Zug etwas.
loss-in-trouble = { loss }, aber { us } steckt in Schwierigkeiten und hat nichts Besseres.
standing-after-loss =
    { $standing ->
        [up] Danach hat { us } { pieces-counted } mehr.
       *[level] Danach ist das Material ausgeglichen.
    }
loss-to-come = { $move } verliert trotzdem bald { cost } ({ $line }), aber { us } hat nichts Besseres.

## Trades

trade-plain = { trade }.
trade-gains-king = { trade }, und { us } gewinnt dabei unterm Strich eine Dame.
trade-draws-guard = { trade } und lenkt einen Verteidiger aus der Grundreihe von { them }.
trade-gains-centre = { trade }, und { us } behält einen Stein im Zentrum.
trade-advances-man = { trade } und bringt einen Stein tief in die Hälfte von { them }.
trade-removes-intruder = { trade } und beseitigt einen Stein, mit dem { them } in die Hälfte von { us } eingedrungen war.
trade-when-ahead = { us } hat { pieces-counted } mehr, und mit jedem Abtausch wiegt dieser Vorsprung schwerer.
needed-trade-forced = { no-trades }, aber es gilt Schlagzwang.
needed-trade-gains-king = { no-trades }, aber bei diesem Abtausch gewinnt { us } unterm Strich eine Dame.
needed-trade-wins = { no-trades }, aber dieser Abtausch führt sicher zum Sieg.
needed-trade-draws = { no-trades }, aber dieser Abtausch führt sicher zum Remis.
needed-trade-unavoidable = { no-trades }, aber hier vermeidet kein Zug den Abtausch.
needed-trade-avoids-loss = { no-trades }, aber hier kostet selbst das beste Ausweichen mehr Steine.
needed-trade-no-worse = { no-trades }, aber hier ist Ausweichen auch nicht besser.

## Meeting a threat

saves-piece =
    { $gives ->
        [1] { $move } rettet { the-piece } auf { $squares }.
       *[other] { $move } rettet die Steine auf { $squares }.
    }
threat-escaped =
    { $gives ->
        [1] { them } drohte { $threat }, und dieser Zug weicht der Gefahr aus.
       *[other] { them } drohte { $threat }, und dieser Zug bringt einen davon in Sicherheit.
    }
threat-covered = { them } drohte { $threat }, und dieser Zug sorgt dafür, dass { us } zurückschlagen kann.
threat-blocked = { them } drohte { $threat }, und dieser Zug blockiert den Sprung.
threat-spoilt = { them } drohte { $threat }, und dieser Zug durchkreuzt das.

## How a move compares with the others

only-safe-move = { $move } ist der einzige Zug, der nicht sofort einen Stein verliert. Auf { $rival } hingegen könnte { $line } folgen.
only-winning-move = { $move } ist der einzige Gewinnzug.
only-drawing-move = { $move } ist der einzige Zug, der das Remis hält.
only-move-to-stay-ahead = { $move } ist der einzige Zug, mit dem { us } die Oberhand behält.
only-good-move = { $move } ist der einzige gute Zug.
best-move = { $move } ist der beste Zug.
best-defence = { $move } ist die beste Verteidigung.
best-try = { $move } ist als Versuch so gut wie jeder andere, doch { us } wird wohl in jedem Fall verlieren.
holds-out = { $move } leistet so lange Widerstand wie nur möglich, doch { them } kann den Sieg erzwingen.
holds-draw = { $move } hält das Remis.
holds-dead-draw = { $move } hält das Remis: Bei bestem Spiel kann keine Seite gewinnen.
avoids-shot = { $move } geht einer Kombination aus dem Weg.
avoids-loss = { $move } hält alle Steine in Sicherheit, während die meisten Züge hier einen Stein verlieren.
avoids-loss-in-exchange = { $move } verliert beim Abtausch nichts, während die meisten Züge hier einen Stein verlieren.
waiting-move = { $move } ist ein sicherer Wartezug.
nearly-best = { $move } ist spielbar, doch { $best } ist etwas besser.
larger-capture-equal = { $move } schlägt weniger Steine, aber mit { $rival } { pieces-taken } zu schlagen, bringt am Ende auch nicht mehr.
equal-moves =
    { $count ->
        [1] { $move } und { $others } sind etwa gleich gut.
       *[other] { $move } ist einer von mehreren guten Zügen: { $others } sind etwa ebenso gut.
    }
equal-moves-when-behind =
    { $count ->
        [1] { $move } und { $others } laufen etwa auf dasselbe hinaus.
       *[other] { $move } ist hier so gut wie jeder andere Zug: { $others } laufen etwa auf dasselbe hinaus.
    }

## What another move would come to

playing-instead = Nach { $rival } hingegen { consequence }.
larger-capture-worse = { $move } schlägt weniger Steine, doch nach dem Zug { $rival }, der { pieces-counted } schlägt, { consequence }.
leaves-back-row-rival-worse = { leaves-row }, doch nach { $rival } { consequence }.
centre-worse = Meist ist das Zentrum besser, doch nach { $rival } { consequence }.

## Exceptions to the usual advice

leaves-back-row-no-choice = { leaves-row }, aber kein anderer Stein kann ziehen.
leaves-back-row-guarded = { leaves-row }, aber die Steine auf { $squares } halten dort weiter Wache.
leaves-back-row-late = { leaves-row }, aber so spät in der Partie nützt der Stein im Spiel mehr.
leaves-back-row-nothing-better = { leaves-row }, aber die anderen Steine haben keinen besseren Zug.
goes-to-side = { $move } zieht an den Rand, wo der Stein nicht geschlagen werden kann.
centre-closed = Meist ist das Zentrum besser, aber gerade führt kein Zug dorthin.
centre-no-better = Meist ist das Zentrum besser, aber hier ist { $rival } auch nicht stärker.

## Tips

runs-for-king = { $move } läuft zur Dame durch: { them } kann den Stein auf { $square } nicht aufhalten.
threatens-to-win = { $move } droht { prize } zu gewinnen, und zwar mit { $line }.
attacks-piece = { $move } greift { the-piece } auf { $square } an, um einen Rückzug oder Abtausch zu erzwingen.
closes-in = { $move } führt die Dame näher heran, um { enemy-piece } auf { $square } zu jagen.
shelters-king = { $move } bringt die Dame in der Doppelecke ({ $squares }) in Sicherheit. Mit zwei Auswegen steht sie dort sicherer als im Zentrum.
takes-long-diagonal = { $move } besetzt mit der Dame auf { $square } die lange Diagonale. Von dort überwacht sie das ganze Brett und ist schwer zu vertreiben.
goes-to-centre = { $move } bringt { a-piece } ins Zentrum nach { $square }, von wo beide Flügel erreichbar sind.
backs-up = { $move } deckt { the-piece } auf { $square }: Dem Gegner fehlt zum Schlagen jetzt das freie Feld { $behind }.
restricts-moves = { $move } lässt { them } kaum noch sichere Züge: { $reply } würde jetzt einen Stein verlieren.
frees-king = { $move } holt die Dame vom Rand nach { $square } und bringt sie so ins Spiel.
develops-corner-man = { $move } bringt den Stein auf { $square } ins Spiel. In dieser Ecke der Grundreihe bewacht er kaum etwas.
develops-man = { $move } holt den Stein auf { $square } von hinten ins Spiel.
stops-crown = { $move } hält die Steine von { them } auf. Nach { $rival } hingegen käme einer zur Dame durch: { $line }.
avoids-trade = { $move } behält die Steine auf dem Brett, wie man es bei Rückstand tun sollte. Nach { $rival } hingegen könnte { them } abtauschen: { $line }.
keeps-back-row = { $move } hält die Grundreihe besetzt. { $rival } hingegen würde das Feld { $square } öffnen, auf dem { them } eine Dame holen könnte.
heads-for-king =
    { $count ->
        [1] { $move } strebt zur Dame: Von { $square } aus braucht der Stein noch einen Schritt.
       *[other] { $move } strebt zur Dame: Von { $square } aus braucht der Stein noch { number-counted } Schritte.
    }

## Faults

walks-into-shot = { $move } läuft in eine Kombination: { them } opfert { pieces-taken } und schlägt { number-given }, mit { $line }.
ignores-threat = { $move } pariert die Drohung von { them } nicht und verliert { cost }: { $line }.
loses-at-once = { $move } verliert { cost }: { $line }.
loses-later =
    { $cause ->
        [attack] { $move } verliert im weiteren Verlauf { cost }, denn { us } kann den Angriff nicht abwehren.
        [squeeze] { $move } verliert im weiteren Verlauf { cost }, denn { us } gehen die sicheren Züge aus.
       *[unclear] { $move } verliert im weiteren Verlauf { cost }.
    }
loses-game = { $move } verliert die Partie: { them } kann jetzt den Sieg erzwingen.
misses-shot = { $move } verpasst eine Kombination, die { pieces-given } opfert, um { number-taken } zu schlagen: { $line }.
misses-piece = { $move } verpasst die Gelegenheit, { prize } zu gewinnen: { $line }.
misses-win = { $move } vergibt einen sicheren Sieg: { $best } gewinnt zwingend.
misses-crown = { $move } verpasst den Weg zur Dame, der über { $line } führt.
allows-crown = { $move } lässt { them } zur Dame durch: { $line }.
opens-back-row = { $move } öffnet die Grundreihe zu früh: Der Stein auf { $square } hinderte { them } daran, dort eine Dame zu holen.
opens-way-to-king = { $move } öffnet die Grundreihe auf { $square }, und { them } kommt zur Dame durch: { $line }.
trade-pulls-guard = { $move } führt zu einem Abtausch, der den Verteidiger auf { $square } aus der Grundreihe lenkt: { $line }.
trade-when-behind = { $move } erlaubt einen Abtausch ({ $line }). { us } liegt zurück, und jeder Abtausch hilft der Seite, die vorn liegt.
cramps-own-game = { $move } engt das eigene Spiel ein: Nach { $line } hat { us } kaum noch sichere Züge.
leaves-centre = { $move } zieht vom Zentrum weg nach { $square }, wo der Stein weniger ausrichtet.
gives-up-ground =
    { $was ->
        [winning]
            { $now ->
                [winning] { $move } verschenkt einen Teil des Vorsprungs von { us }, doch die Partie sollte weiterhin gewonnen sein.
                [ahead] { $move } vergibt eine Gewinnstellung: { us } steht noch besser, aber { them } kann sich jetzt vielleicht halten.
                [level] { $move } vergibt eine Gewinnstellung und lässt { them } ausgleichen.
               *[behind] { $move } vergibt eine Gewinnstellung und überlässt { them } die Oberhand.
            }
        [ahead]
            { $now ->
                [ahead] { $move } verschenkt einen Teil des Vorteils von { us }.
                [level] { $move } verschenkt den Vorteil von { us } und lässt { them } ausgleichen.
               *[behind] { $move } verschenkt den Vorteil von { us } und überlässt { them } die Oberhand.
            }
        [level]
            { $now ->
                [level] { $move } gibt in ausgeglichener Stellung das bequemere Spiel auf.
                [losing] { $move } verdirbt eine ausgeglichene Stellung: { them } sollte jetzt gewinnen.
               *[behind] { $move } verdirbt eine ausgeglichene Stellung und überlässt { them } die Oberhand.
            }
       *[behind]
            { $now ->
                [losing] { $move } vergibt die beste Chance von { us }, sich zu halten: { them } sollte jetzt gewinnen.
               *[behind] { $move } verliert weiter an Boden, in einer Partie, die { us } noch halten könnte.
            }
    }
concedes-asset =
    { $asset ->
        [kings] Das kostet den Wettlauf um die Damen: Nach { $line } hat { them } mehr davon.
        [room] Das kostet Bewegungsraum: Nach { $line } hat { us } höchstens zwei sichere Züge.
        [centre] Das kostet das Zentrum: Nach { $line } hat { them } dort die meisten Steine.
        [back_row] Das kostet die Grundreihe: Nach { $line } stehen dort zu wenige Steine, um { them } am Weg zur Dame zu hindern.
       *[middle] Das kostet Beweglichkeit: Nach { $line } stecken zu viele Steine von { us } am Rand fest.
    }

## What to play in place of a fault

better-move = { better }.
better-gives-less = { better }: Er gibt nur { cost } her ({ $line }).
better-though-it-gives = { better }, auch wenn er { cost } hergibt: { $line }.
better-gives-nothing = { better }: Er gibt nichts her.
better-takes = { better }: Er schlägt { pieces-taken } und gibt dafür { number-given } her ({ $line }).
better-trades = { better }: Er tauscht { swap } ({ $line }).
better-holds-draw = { better }: Er hält das Remis.
better-by-tip =
    { $tip ->
        [runaway] { better }: Der Stein läuft zur Dame durch.
        [threatens] { better }: Er droht, einen Stein zu gewinnen.
        [attacks] { better }: Er greift einen Stein an.
        [double_corner] { better }: Er bringt die Dame in der Doppelecke in Sicherheit.
        [long_diagonal] { better }: Er besetzt die lange Diagonale.
        [closes_in] { better }: Er führt die Dame näher an den Gegner heran.
        [pairs] { better }: Er deckt einen eigenen Stein.
        [centre] { better }: Er führt ins Zentrum.
        [frees_king] { better }: Er bringt die Dame ins Spiel.
        [restricts] { better }: Er lässt dem Gegner kaum noch sichere Züge.
        [advances] { better }: Der Stein strebt zur Dame.
       *[develops] { better }: Er holt einen Stein von hinten ins Spiel.
    }

## Puzzles

completes-breeches = { $move } vollendet den Doppelangriff: Steht eine Dame zwischen zwei Steinen, kann nur einer entkommen.
completes-fork = { $move } vollendet die Gabel: Von zwei gleichzeitig angegriffenen Steinen kann nur einer entkommen.
completes-sacrifice = { $move } zeigt die Pointe des Opfers.
completes-shot = { $move } vollendet die Schlagkombination.
completes-trap = { $move } lässt die Falle zuschnappen: Der Angriff war nicht abzuwehren.
completes-zugzwang = { $move } schlägt, was der Gegner hergeben musste: Er war im Zugzwang und hatte keinen sicheren Zug.
completes-combination = { $move } vollendet die Kombination.
puzzle-tally =
    { $gives ->
        [0] { us } hat { pieces-taken } gewonnen.
       *[other] { us } hat { pieces-given } hergegeben und { number-taken } geschlagen.
    }
puzzle-won =
    { $standing ->
        [up] Nach { $move } hat { us } { pieces-counted } mehr und steht auf Gewinn.
        [down] Nach { $move } hat { us } { pieces-counted } weniger, steht aber auf Gewinn.
       *[level] Nach { $move } ist das Material ausgeglichen, und { us } steht auf Gewinn.
    }
puzzle-drawn =
    { $standing ->
        [up] Nach { $move } hat { us } { pieces-counted } mehr, und das Remis ist gerettet.
        [down] Nach { $move } hat { us } { pieces-counted } weniger, aber das Remis ist gerettet.
       *[level] Nach { $move } ist das Material ausgeglichen, und das Remis ist gerettet.
    }
try-does-not-hold = { $move } hält nicht: { them } antwortet { $reply } und steht auf Gewinn.
try-loses = { $move } vergibt den Sieg: { them } antwortet { $reply } und sollte jetzt gewinnen.
try-is-worse = { $move } vergibt den Sieg: { them } antwortet { $reply } und steht besser.
try-only-draws = { $move } vergibt den Sieg: { them } antwortet { $reply } und hält die Partie.

## Comments in a reviewed PDN

review-fault =
    { $judgement ->
        [inaccuracy] Ungenauigkeit.
        [mistake] Fehler.
       *[blunder] Grober Fehler.
    }
review-turning-point = Der Wendepunkt der Partie.
review-summary = { us }: { faults }.

## Pictures

picture-title = Damebrett.
picture-side = { us }
picture-legend = { us } ({ $man } Stein, { $king } Dame)
picture-computer = Computer ({ level-title })
badge-to-move = am Zug
badge-must-capture = muss schlagen
badge-wins = gewinnt
badge-draw = remis
status-to-move = { us } ist am Zug.
status-must-capture = { us } ist am Zug und muss schlagen.
status-won =
    { $reason ->
        [no_pieces] { us } gewinnt: { them } hat keinen Stein mehr.
        [no_moves] { us } gewinnt: { them } kann nicht ziehen.
        [resigned] { us } gewinnt: { them } hat aufgegeben.
        [timeout] { us } gewinnt: { them } hat die Zeit überschritten.
        [abandoned] { us } gewinnt: Die Partie wurde verlassen.
        [recorded] { us } gewinnt laut Aufzeichnung.
       *[other] { us } gewinnt.
    }
status-drawn =
    { $reason ->
        [repetition]
            { $count ->
                [4] Remis: Dieselbe Stellung kam viermal vor.
               *[other] Remis: Dieselbe Stellung kam dreimal vor.
            }
        [move_limit] Remis: Die zulässige Zahl der Züge ist erreicht.
        [forty_moves] Remis: je vierzig Züge ohne Schlag und ohne neue Dame.
        [agreed] Remis nach Vereinbarung.
        [abandoned] Kein Ergebnis: Die Partie wurde verlassen.
        [recorded] Remis laut Aufzeichnung.
       *[other] Remis.
    }
pieces-of-side = { us }: { pieces-listed }.
pieces-of-player = { us } ({ $name }): { pieces-listed }.
note-choices =
    { $count ->
        [0] Züge von { $square } aus: keine.
       *[other] Züge von { $square } aus: { $moves }.
    }
note-rule-set = Regeln: { rule-set-title }.
note-kings-fly = Damen ziehen beliebig weit.
note-last-move = Letzter Zug: { $move }.
note-arrows = Pfeile: { $arrows }.
note-hinted-move = Tipp: { $move }.
note-hint = Tipp: { $reasons }

## Levels and rule sets

level-title =
    { $level ->
        [beginner] Anfänger
        [easy] Leicht
        [casual] Amateur
        [medium] Mittel
        [strong] Stark
        [hard] Schwer
       *[expert] Experte
    }
level-description =
    { $level ->
        [beginner] Der erste Gegner für ein Kind: übersieht oft einen einfachen Schlag und braucht lange, um zu gewinnen.
        [easy] Ein Neuling: sieht, welche Schläge ein Zug zulässt, läuft aber in Kombinationen.
        [casual] Ein Familienspieler: spielt einfache Kombinationen, läuft aber auch selbst noch hinein.
        [medium] Ein geübter Spieler: sieht einfache Kombinationen kommen und übersieht tiefere.
        [strong] Ein eifriger Spieler: hat Stellungsgefühl, zieht aber oft, ohne zu rechnen.
        [hard] Ein Vereinsspieler: taktisch und positionell solide, aber kein Endspielkenner.
       *[expert] Die volle Spielstärke, mit fehlerfreien Endspielen.
    }
rule-set-title =
    { $variant ->
        [russian] Russische Dame
        [brazilian] Brasilianische Dame
        [pool] Pool Checkers
        [italian] Italienische Dame
       *[english] Englische Dame
    }
rule-set-description =
    { $variant ->
        [russian] Weiß beginnt. Steine schlagen vorwärts und rückwärts, Damen ziehen beliebig weit. Der Schlag ist frei wählbar. Ein Stein, der beim Schlagen die letzte Reihe erreicht, wird sofort zur Dame und schlägt als Dame weiter.
        [brazilian] Weiß beginnt. Steine schlagen vorwärts und rückwärts, Damen ziehen beliebig weit. Es muss der Schlag gewählt werden, der die meisten Steine nimmt. Ein Stein wird nur dann zur Dame, wenn sein Zug auf der letzten Reihe endet.
        [pool] Schwarz beginnt. Steine schlagen vorwärts und rückwärts, Damen ziehen beliebig weit. Der Schlag ist frei wählbar. Ein Stein wird nur dann zur Dame, wenn sein Zug auf der letzten Reihe endet.
        [italian] Weiß beginnt. Steine schlagen nur vorwärts und nie eine Dame. Damen ziehen ein Feld weit. Vorrang hat der Schlag mit den meisten Steinen, dann der Schlag durch eine Dame, dann der mit den meisten Damen, dann der, der am frühesten eine Dame nimmt.
       *[english] Rot beginnt. Steine ziehen und schlagen vorwärts, Damen ein Feld weit vor oder zurück. Der Schlag ist frei wählbar. Ein Stein, der die letzte Reihe erreicht, wird zur Dame und bleibt stehen.
    }
