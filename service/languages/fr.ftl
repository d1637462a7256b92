### What a player reads, in French. It is model-translated from en.ftl, which says what each value means.
### The space before a colon or a semicolon, and inside quotation marks, is a no-break space.

## Words and clauses that the sentences share

# The side that the API calls red is Black, except in English draughts. A side is a masculine plural.
dark =
    { $variant ->
        [english] Rouges
       *[other] Noirs
    }
us =
    { $us ->
        [red] { dark }
       *[white] Blancs
    }
them =
    { $them ->
        [red] { dark }
       *[white] Blancs
    }
the-piece =
    { $piece ->
        [king] la dame
       *[man] le pion
    }
a-piece =
    { $piece ->
        [king] une dame
       *[man] un pion
    }
number-given =
    { $gives ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $gives }
    }
pieces-given =
    { $gives ->
        [1] une pièce
       *[other] { number-given } pièces
    }
number-taken =
    { $takes ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $takes }
    }
pieces-taken =
    { $takes ->
        [1] une pièce
       *[other] { number-taken } pièces
    }
number-counted =
    { $count ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
pieces-counted =
    { $count ->
        [1] une pièce
       *[other] { number-counted } pièces
    }
cost =
    { $takes ->
        [0] { pieces-given }
       *[other] { pieces-given } contre { number-taken }
    }
prize =
    { $gives ->
        [0] { pieces-taken }
       *[other] { pieces-taken } contre { number-given }
    }
offer =
    { $offer ->
        [left] { $move } laisse { pieces-given } en prise
        [exchanged] { $move } donne { pieces-given } contre { number-taken }
       *[given] { $move } sacrifie { pieces-given }
    }
loss =
    { $offer ->
        [left] { $move } laisse { pieces-given } en prise ({ $line })
       *[given] { $move } perd { cost } ({ $line })
    }
swap =
    { $gives ->
        [1]
            { $takes ->
                [1] une pièce contre une autre
               *[other] { pieces-given } contre { number-taken }
            }
       *[other] { pieces-given } contre { number-taken }
    }
trade =
    { $timing ->
        [later] { $move } conduit à échanger { swap } ({ $line })
       *[now] { $move } échange { swap } ({ $line })
    }
attack-wins =
    { $piece ->
        [king] { $move } attaque la dame en { $square } et finit par la gagner
       *[man] { $move } attaque le pion en { $square } et finit par le gagner
    }
no-trades = Le camp qui a moins de pièces doit éviter les échanges
leaves-row = { $move } dégarnit la rangée de base, que l’on garde d’ordinaire intacte
better = Au lieu de { $move }, le bon coup est { $best }
consequence =
    { $effect ->
        [allows_shot] les { them } prendraient { pieces-given } contre { number-taken } : { $line }
        [loses_pieces] les { us } perdraient { cost } : { $line }
        [loses_pieces_later] les { us } finiraient par perdre { cost } : { $line }
        [allows_capture] les { them } prendraient { pieces-given } : { $line }
        [allows_recapture] les { them } reprendraient { pieces-given } : { $line }
        [allows_king] les { them } passeraient à dame : { $line }
        [allows_trade] les { them }, qui ont l’avantage, pourraient échanger des pièces : { $line }
        [cramps] les { us } manqueraient de coups sûrs après { $line }
        [loses_game] les { us } perdraient la partie face au meilleur jeu adverse
        [only_draws] la partie ne serait que nulle
       *[other]
            { $flaw ->
                [back_row] la rangée de base s’ouvrirait et { decline }
                [side] une pièce se retrouverait à la bande et { decline }
               *[none] { decline }
            }
    }
decline =
    { $effect ->
        [loses_advantage] les { us } laisseraient filer l’essentiel de leur avantage
        [lessens_advantage] l’avantage des { us } diminuerait
        [much_harder] les { us } auraient une partie bien plus difficile
       *[harder] les { us } auraient une partie plus difficile
    }
inaccuracies =
    { $inaccuracy ->
        [one] { $inaccuracy } imprécision
       *[other] { $inaccuracy } imprécisions
    }
mistakes =
    { $mistake ->
        [one] { $mistake } erreur
       *[other] { $mistake } erreurs
    }
blunders =
    { $blunder ->
        [one] { $blunder } gaffe
       *[other] { $blunder } gaffes
    }
faults =
    { $inaccuracy ->
        [0]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] aucune faute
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
        [1] pion en { $men }
       *[other] pions en { $men }
    }
kings-listed =
    { $king_count ->
        [1] dame en { $kings }
       *[other] dames en { $kings }
    }
pieces-listed =
    { $man_count ->
        [0]
            { $king_count ->
                [0] aucune pièce
               *[other] { kings-listed }
            }
       *[other]
            { $king_count ->
                [0] { men-listed }
               *[other] { men-listed } ; { kings-listed }
            }
    }

## Lists of moves or squares

list-with-and = { $first } et { $last }

## The rules and the result

only-capture = { $move } est la seule prise, et la prise est obligatoire.
only-legal-move = { $move } est le seul coup légal.
wins-no-piece-left = { $move } gagne la partie : les { them } n’ont plus de pièces.
wins-no-move-left = { $move } gagne la partie : les { them } ne peuvent plus jouer.
draws-by-repetition =
    { $count ->
        [4] { $move } fait nulle sur-le-champ : la position se présente pour la quatrième fois.
       *[other] { $move } fait nulle sur-le-champ : la position se présente pour la troisième fois.
    }
draws-by-move-limit = { $move } fait nulle sur-le-champ : la limite de coups est atteinte.
draws-by-forty-moves = { $move } fait nulle sur-le-champ, par la règle des quarante coups.
sure-win = { $move } mène à un gain certain, quelle que soit la défense des { them }.
standard-opening = { $move } est un coup d’ouverture classique.
named-opening = { $move } est un coup d’ouverture classique, connu sous le nom de « { $name } ».

## What a move wins

crowns-king = { $move } fait une dame en { $square }.
gives-to-take = { $move } donne { pieces-given } pour en prendre { number-taken } : les { them } doivent prendre, et la suite est { $line }.
must-take-most = Les { them } ont une autre prise, mais doivent choisir celle qui prend le plus de pièces.
must-take-by-rank = Les { them } ont une autre prise, mais la règle qui donne la priorité aux dames l’interdit.
wins-piece = { $move } gagne { the-piece } en { $squares }.
wins-piece-for-nothing = { $move } gagne { the-piece } en { $squares } sans rien céder.
jumps-several = { $move } rafle { pieces-counted }, en { $squares }.
play-goes-on = La suite est { $line }, si bien que les { us } prennent en tout { pieces-taken } contre { number-given }.
play-could-run = La suite pourrait être { $line }.
takes-back =
    { $count ->
        [1] { $move } reprend { the-piece } en { $squares }.
       *[other] { $move } reprend { pieces-counted }, en { $squares }.
    }
standing-now =
    { $standing ->
        [up] Les { us } ont maintenant { pieces-counted } de plus.
        [down] Les { us } ont maintenant { pieces-counted } de moins.
       *[level] Le matériel est maintenant égal.
    }
wins-later =
    { $cause ->
        [attack] { $move } finit par gagner { prize }, car les { them } ne peuvent pas parer l’attaque.
        [squeeze] { $move } finit par gagner { prize }, car les { them } se retrouvent à court de coups sûrs.
       *[unclear] { $move } finit par gagner { prize }.
    }
attacks-and-wins =
    { $cause ->
        [attack] { attack-wins }, car les { them } ne peuvent pas parer l’attaque.
        [squeeze] { attack-wins }, car les { them } se retrouvent à court de coups sûrs.
       *[unclear] { attack-wins }.
    }

## What a move gives

sacrifice-wins-more = { offer } et en gagne { number-taken } en retour : { $line }.
sacrifice-wins-back = { offer } et en regagne { number-taken } : { $line }.
sacrifice-wins-edge = { offer } et en regagne { number-taken }, avec un bien meilleur jeu : { $line }.
sacrifice-for-win = { offer }, car la position obtenue est gagnante à coup sûr : { $line }.
sacrifice-for-draw = { offer }, car la position obtenue assure la nulle : { $line }.
sacrifice-for-king = { offer } pour passer à dame : { $line }.
sacrifice-of-spare = { offer }, ce que les { us } peuvent se permettre, puisqu’ils en gardent { number-counted } de plus : { $line }.
sacrifice-for-edge = { offer } pour obtenir une position où les { us } sont nettement mieux : { $line }.
sacrifice-for-position = { offer } pour obtenir une position où les { them } ont du mal à exploiter leur pièce de plus : { $line }.
loss-forced = { loss }, ce qui est inévitable.
loss-unavoidable = { loss }, mais ici aucun coup n’évite de perdre quelque chose.
loss-in-trouble = { loss }, mais les { us } sont en difficulté et n’ont rien de mieux.
standing-after-loss =
    { $standing ->
        [up] Ensuite, les { us } ont { pieces-counted } de plus.
       *[level] Ensuite, le matériel est égal.
    }
loss-to-come = { $move } perd tout de même { cost } sous peu ({ $line }), mais les { us } n’ont rien de mieux.

## Trades

trade-plain = { trade }.
trade-gains-king = { trade }, et les { us } y gagnent une dame.
trade-draws-guard = { trade } et attire un défenseur hors de la rangée de base des { them }.
trade-gains-centre = { trade } et laisse aux { us } une pièce au centre.
trade-advances-man = { trade } et installe un pion loin dans le camp des { them }.
trade-removes-intruder = { trade } et élimine un pion des { them } qui était entré dans le camp des { us }.
trade-when-ahead = Les { us } ont { pieces-counted } de plus, et chaque échange donne plus de poids à cet avantage.
needed-trade-forced = { no-trades }, mais la prise est obligatoire.
needed-trade-gains-king = { no-trades }, mais celui-ci rapporte une dame aux { us }.
needed-trade-wins = { no-trades }, mais celui-ci mène à un gain certain.
needed-trade-draws = { no-trades }, mais celui-ci mène à une nulle certaine.
needed-trade-unavoidable = { no-trades }, mais ici aucun coup n’y échappe.
needed-trade-avoids-loss = { no-trades }, mais ici la meilleure façon d’y échapper perd davantage de pièces.
needed-trade-no-worse = { no-trades }, mais ici on ne gagne rien à éviter celui-ci.

## Meeting a threat

saves-piece =
    { $gives ->
        [1] { $move } sauve { the-piece } en { $squares }.
       *[other] { $move } sauve les pièces en { $squares }.
    }
threat-escaped =
    { $gives ->
        [1] Les { them } menaçaient de jouer { $threat }, et ce coup met la pièce hors de danger.
       *[other] Les { them } menaçaient de jouer { $threat }, et ce coup met l’une des pièces hors de danger.
    }
threat-covered = Les { them } menaçaient de jouer { $threat }, et ce coup assure aux { us } de pouvoir reprendre.
threat-blocked = Les { them } menaçaient de jouer { $threat }, et ce coup bloque la prise.
threat-spoilt = Les { them } menaçaient de jouer { $threat }, et ce coup déjoue ce plan.

## How a move compares with the others

only-safe-move = { $move } est le seul coup qui ne perd pas une pièce tout de suite. En revanche, { $rival } permettrait { $line }.
only-winning-move = { $move } est le seul coup gagnant.
only-drawing-move = { $move } est le seul coup qui tient la nulle.
only-move-to-stay-ahead = { $move } est le seul coup qui permet de garder le dessus.
only-good-move = { $move } est le seul bon coup.
best-move = { $move } est le meilleur coup.
best-defence = { $move } est la meilleure défense.
best-try = { $move } est une tentative qui en vaut une autre, même si les { us } vont sans doute perdre quoi qu’ils jouent.
holds-out = { $move } résiste aussi longtemps que n’importe quel autre coup, même si les { them } peuvent forcer le gain.
holds-draw = { $move } tient la nulle.
holds-dead-draw = { $move } tient la nulle : avec le meilleur jeu, aucun camp ne peut gagner.
avoids-shot = { $move } évite de tomber dans une combinaison.
avoids-loss = { $move } garde les pièces à l’abri, alors qu’ici la plupart des coups en perdent une.
avoids-loss-in-exchange = { $move } ne perd rien dans l’échange, alors qu’ici la plupart des coups perdent une pièce.
waiting-move = { $move } est un coup d’attente sans risque.
nearly-best = { $move } est jouable, même si { $best } est un peu meilleur.
larger-capture-equal = { $move } prend moins de pièces, mais en prendre { number-taken } par { $rival } ne rapporte finalement pas plus.
equal-moves =
    { $count ->
        [1] { $move } et { $others } sont à peu près aussi bons l’un que l’autre.
       *[other] { $move } est un bon coup parmi d’autres : { $others } sont à peu près aussi bons.
    }
equal-moves-when-behind =
    { $count ->
        [1] { $move } et { $others } reviennent à peu près au même.
       *[other] { $move } vaut ici n’importe quel autre coup : { $others } reviennent à peu près au même.
    }

## What another move would come to

playing-instead = En revanche, sur { $rival }, { consequence }.
larger-capture-worse = { $move } prend moins de pièces, mais sur { $rival }, qui en prend { number-counted }, { consequence }.
leaves-back-row-rival-worse = { leaves-row }, mais si l’on jouait plutôt { $rival }, { consequence }.
centre-worse = Le centre vaut mieux en général, mais ici, sur { $rival }, { consequence }.

## Exceptions to the usual advice

leaves-back-row-no-choice = { leaves-row }, mais aucun autre pion ne peut jouer.
leaves-back-row-guarded = { leaves-row }, mais les pions en { $squares } y montent toujours la garde.
leaves-back-row-late = { leaves-row }, mais à ce stade avancé de la partie le pion est plus utile en jeu.
leaves-back-row-nothing-better = { leaves-row }, mais les autres pions n’ont pas de meilleur coup.
goes-to-side = { $move } va à la bande, où le pion ne peut pas être pris.
centre-closed = Le centre vaut mieux en général, mais aucun coup n’y mène pour l’instant.
centre-no-better = Le centre vaut mieux en général, mais ici { $rival } n’est pas meilleur.

## Tips

runs-for-king = { $move } file à dame : les { them } ne peuvent pas arrêter le pion en { $square }.
threatens-to-win = { $move } menace de gagner { prize } par { $line }.
attacks-piece = { $move } attaque { the-piece } en { $square }, pour forcer sa retraite ou son échange.
closes-in = { $move } rapproche la dame pour traquer { the-piece } adverse en { $square }.
shelters-king = { $move } abrite la dame dans le double coin ({ $squares }). Avec ses deux issues, il est plus sûr que le centre.
takes-long-diagonal = { $move } occupe la grande diagonale avec une dame, en { $square }. De là, elle surveille tout le damier, et il est difficile de l’en chasser.
goes-to-centre = { $move } amène { a-piece } en { $square }, au centre, d’où les deux ailes sont accessibles.
backs-up = { $move } soutient { the-piece } en { $square } : l’adversaire n’a plus la case { $behind } pour prendre.
restricts-moves = { $move } laisse les { them } à court de coups sûrs : { $reply } perdrait maintenant une pièce.
frees-king = { $move } sort la dame de la bande et l’amène en { $square }, où elle entre en jeu.
develops-corner-man = { $move } met en jeu le pion en { $square }. Dans ce coin de la rangée de base, il ne garde presque rien.
develops-man = { $move } fait monter de l’arrière le pion en { $square } et le met en jeu.
stops-crown = { $move } contient les pions des { them }. En revanche, { $rival } en laisserait passer un à dame : { $line }.
avoids-trade = { $move } garde les pièces sur le damier, comme doit le faire le camp qui en a moins. En revanche, { $rival } permettrait aux { them } d’échanger : { $line }.
keeps-back-row = { $move } garde la rangée de base intacte. En revanche, { $rival } ouvrirait la case { $square }, où les { them } pourraient damer.
heads-for-king =
    { $count ->
        [1] { $move } avance vers la promotion : depuis { $square }, il reste au pion un pas à faire.
       *[other] { $move } avance vers la promotion : depuis { $square }, il reste au pion { number-counted } pas à faire.
    }

## Faults

walks-into-shot = { $move } tombe dans une combinaison : les { them } donnent { pieces-taken } et en prennent { number-given }, par { $line }.
ignores-threat = { $move } ne pare pas la menace des { them } et perd { cost } : { $line }.
loses-at-once = { $move } perd { cost } : { $line }.
loses-later =
    { $cause ->
        [attack] { $move } finit par perdre { cost }, car les { us } ne peuvent pas parer l’attaque.
        [squeeze] { $move } finit par perdre { cost }, car les { us } se retrouvent à court de coups sûrs.
       *[unclear] { $move } finit par perdre { cost }.
    }
loses-game = { $move } perd la partie : les { them } peuvent maintenant forcer le gain.
misses-shot = { $move } passe à côté d’une combinaison qui donne { pieces-given } pour en prendre { number-taken } : { $line }.
misses-piece = { $move } manque l’occasion de gagner { prize }, par { $line }.
misses-win = { $move } laisse échapper un gain certain : { $best } gagne de manière forcée.
misses-crown = { $move } manque le passage à dame, qui était possible par { $line }.
allows-crown = { $move } laisse les { them } passer à dame : { $line }.
opens-back-row = { $move } ouvre la rangée de base trop tôt : le pion en { $square } empêchait les { them } d’y damer.
opens-way-to-king = { $move } ouvre la rangée de base en { $square }, et les { them } passent à dame : { $line }.
trade-pulls-guard = { $move } provoque un échange qui attire le défenseur en { $square } hors de la rangée de base : { $line }.
trade-when-behind = { $move } permet un échange ({ $line }). Les { us } ont moins de pièces, et chaque échange profite au camp qui en a plus.
cramps-own-game = { $move } laisse les { us } à court de coups sûrs, après { $line }.
leaves-centre = { $move } s’éloigne du centre pour aller en { $square }, où la pièce est moins utile.
gives-up-ground =
    { $was ->
        [winning]
            { $now ->
                [winning] { $move } cède une partie de l’avance des { us }, même si la position devrait rester gagnante.
                [ahead] { $move } gâche une position gagnante : les { us } restent mieux, mais les { them } peuvent désormais espérer tenir.
                [level] { $move } gâche une position gagnante et laisse les { them } égaliser.
               *[behind] { $move } gâche une position gagnante et donne l’avantage aux { them }.
            }
        [ahead]
            { $now ->
                [ahead] { $move } cède une partie de l’avantage des { us }.
                [level] { $move } abandonne l’avantage des { us } et laisse les { them } égaliser.
               *[behind] { $move } abandonne l’avantage des { us } et laisse les { them } prendre le dessus.
            }
        [level]
            { $now ->
                [level] { $move } renonce au jeu le plus facile dans une position égale.
                [losing] { $move } gâche une position égale : les { them } devraient maintenant gagner.
               *[behind] { $move } gâche une position égale et donne l’avantage aux { them }.
            }
       *[behind]
            { $now ->
                [losing] { $move } gâche la meilleure chance qu’avaient les { us } de tenir : les { them } devraient maintenant gagner.
               *[behind] { $move } cède encore du terrain, dans une partie que les { us } pourraient encore tenir.
            }
    }
concedes-asset =
    { $asset ->
        [kings] Cela coûte la course à dame : après { $line }, les { them } ont plus de dames.
        [room] Cela coûte de l’espace : après { $line }, les { us } ont au plus deux coups sûrs.
        [centre] Cela coûte le centre : après { $line }, les { them } y ont la plupart des pièces.
        [back_row] Cela coûte la rangée de base : après { $line }, il y reste trop peu de pions pour empêcher les { them } de damer.
       *[middle] Cela coûte de la mobilité : après { $line }, trop de pièces des { us } sont coincées à la bande.
    }

## What to play in place of a fault

better-move = { better }.
better-gives-less = { better }, qui cède seulement { cost } : { $line }.
better-though-it-gives = { better }, même s’il cède { cost } : { $line }.
better-gives-nothing = { better }, qui ne cède rien.
better-takes = { better }, qui prend { pieces-taken } contre { number-given } : { $line }.
better-trades = { better }, qui échange { swap } : { $line }.
better-holds-draw = { better }, qui tient la nulle.
better-by-tip =
    { $tip ->
        [runaway] { better }, qui file à dame.
        [threatens] { better }, qui menace de gagner une pièce.
        [attacks] { better }, qui attaque une pièce.
        [double_corner] { better }, qui abrite la dame dans le double coin.
        [long_diagonal] { better }, qui occupe la grande diagonale.
        [closes_in] { better }, qui rapproche la dame de l’adversaire.
        [pairs] { better }, qui soutient une pièce amie.
        [centre] { better }, qui va au centre.
        [frees_king] { better }, qui met la dame en jeu.
        [restricts] { better }, qui laisse l’adversaire à court de coups sûrs.
        [advances] { better }, qui avance vers la promotion.
       *[develops] { better }, qui fait monter un pion de l’arrière.
    }

## Puzzles

completes-breeches = { $move } conclut la lunette : quand une dame se place entre deux pièces, une seule peut s’échapper.
completes-fork = { $move } conclut la fourchette : de deux pièces attaquées à la fois, une seule peut s’échapper.
completes-sacrifice = { $move } révèle l’idée du sacrifice.
completes-shot = { $move } est la rafle finale de la combinaison.
completes-trap = { $move } referme le piège : l’attaque était imparable.
completes-zugzwang = { $move } prend ce que l’adversaire a dû céder : il était en zugzwang, sans aucun coup sûr.
completes-combination = { $move } conclut la combinaison.
puzzle-tally =
    { $gives ->
        [0] Les { us } ont gagné { pieces-taken }.
       *[other] Les { us } ont donné { pieces-given } et en ont pris { number-taken }.
    }
puzzle-won =
    { $standing ->
        [up] Après { $move }, les { us } ont { pieces-counted } de plus et une partie gagnée.
        [down] Après { $move }, les { us } ont { pieces-counted } de moins, mais une partie gagnée.
       *[level] Après { $move }, le matériel est égal et les { us } ont une partie gagnée.
    }
puzzle-drawn =
    { $standing ->
        [up] Après { $move }, les { us } ont { pieces-counted } de plus, et la nulle est sauvée.
        [down] Après { $move }, les { us } ont { pieces-counted } de moins, mais la nulle est sauvée.
       *[level] Après { $move }, le matériel est égal, et la nulle est sauvée.
    }
try-does-not-hold = { $move } ne tient pas : les { them } répondent { $reply }, avec une position gagnante.
try-loses = { $move } laisse échapper le gain : les { them } répondent { $reply } et devraient maintenant gagner.
try-is-worse = { $move } laisse échapper le gain : les { them } répondent { $reply } et sont mieux.
try-only-draws = { $move } laisse échapper le gain : les { them } répondent { $reply } et tiennent bon.

## Comments in a reviewed PDN

review-fault =
    { $judgement ->
        [inaccuracy] Imprécision.
        [mistake] Erreur.
       *[blunder] Gaffe.
    }
review-turning-point = Le tournant de la partie.
review-summary = { us } : { faults }.

## Pictures

picture-title = Damier.
picture-side = { us }
picture-legend = { us } ({ $man } pion, { $king } dame)
picture-computer = Ordinateur ({ level-title })
badge-to-move = au trait
badge-must-capture = doivent prendre
badge-wins = gagnent
badge-draw = nulle
status-to-move = Trait aux { us }.
status-must-capture = Trait aux { us }, qui doivent prendre.
status-won =
    { $reason ->
        [no_pieces] Les { us } gagnent : les { them } n’ont plus de pièces.
        [no_moves] Les { us } gagnent : les { them } ne peuvent plus jouer.
        [resigned] Les { us } gagnent : les { them } ont abandonné.
        [timeout] Les { us } gagnent : les { them } ont dépassé le temps.
        [abandoned] Les { us } gagnent : la partie a été délaissée.
        [recorded] Les { us } gagnent, d’après le relevé de la partie.
       *[other] Les { us } gagnent.
    }
status-drawn =
    { $reason ->
        [repetition]
            { $count ->
                [4] Partie nulle : la position s’est présentée quatre fois.
               *[other] Partie nulle : la position s’est présentée trois fois.
            }
        [move_limit] Partie nulle : la limite de coups est atteinte.
        [forty_moves] Partie nulle : quarante coups de chaque côté sans prise ni promotion.
        [agreed] Partie nulle d’un commun accord.
        [abandoned] Aucun résultat : la partie a été délaissée.
        [recorded] Partie nulle, d’après le relevé de la partie.
       *[other] Partie nulle.
    }
pieces-of-side = { us } : { pieces-listed }.
pieces-of-player = { us } ({ $name }) : { pieces-listed }.
note-choices =
    { $count ->
        [0] Coups depuis { $square } : aucun.
       *[other] Coups depuis { $square } : { $moves }.
    }
note-rule-set = Règles : { rule-set-title }.
note-kings-fly = Les dames sont volantes.
note-last-move = Dernier coup : { $move }.
note-arrows = Flèches : { $arrows }.
note-hinted-move = Conseil : { $move }.
note-hint = Conseil : { $reasons }

## Levels and rule sets

level-title =
    { $level ->
        [beginner] Débutant
        [easy] Facile
        [casual] Amateur
        [medium] Moyen
        [strong] Fort
        [hard] Difficile
       *[expert] Expert
    }
level-description =
    { $level ->
        [beginner] Le premier adversaire d’un enfant : rate souvent une prise évidente et tarde à conclure.
        [easy] Un novice : voit les prises que permet un coup, mais tombe dans les combinaisons.
        [casual] Un joueur du dimanche : place des combinaisons simples, mais y tombe encore lui-même.
        [medium] Un joueur régulier : voit venir les combinaisons simples, mais pas les plus profondes.
        [strong] Un passionné : a le sens de la position, mais joue souvent sans calculer.
        [hard] Un joueur de club : solide en tactique et en jeu de position, sans être un expert des finales.
       *[expert] Le moteur à pleine puissance, avec des finales exactes.
    }
rule-set-title =
    { $variant ->
        [russian] Dames russes
        [brazilian] Dames brésiliennes
        [pool] Pool checkers
        [italian] Dames italiennes
       *[english] Dames anglaises
    }
rule-set-description =
    { $variant ->
        [russian] Les Blancs commencent. Les pions prennent en avant et en arrière, et les dames sont volantes. Le choix de la prise est libre. Un pion qui atteint la dernière rangée au cours d’une rafle est aussitôt promu, et continue en tant que dame.
        [brazilian] Les Blancs commencent. Les pions prennent en avant et en arrière, et les dames sont volantes. La prise majoritaire est obligatoire. Un pion n’est promu que si son coup se termine sur la dernière rangée.
        [pool] Les Noirs commencent. Les pions prennent en avant et en arrière, et les dames sont volantes. Le choix de la prise est libre. Un pion n’est promu que si son coup se termine sur la dernière rangée.
        [italian] Les Blancs commencent. Les pions prennent en avant, et jamais une dame. Les dames se déplacent d’une case. Il faut prendre le plus de pièces possible ; à égalité, avec une dame ; puis le plus de dames ; puis une dame le plus tôt possible.
       *[english] Les Rouges commencent. Les pions se déplacent et prennent en avant, les dames d’une case en avant ou en arrière. Le choix de la prise est libre. Un pion qui atteint la dernière rangée est promu et s’arrête.
    }
