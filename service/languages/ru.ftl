### What a player reads, in Russian. It is model-translated from en.ftl, which says what each value means.

## Words and clauses that the sentences share

# The side that the API calls red is Black, except in English draughts. A side is a plural, and `cap` opens a sentence.
dark =
    { $variant ->
        [english] красные
       *[other] чёрные
    }
    .cap =
        { $variant ->
            [english] Красные
           *[other] Чёрные
        }
    .gen =
        { $variant ->
            [english] красных
           *[other] чёрных
        }
    .dat =
        { $variant ->
            [english] красным
           *[other] чёрным
        }
us =
    { $us ->
        [red] { dark }
       *[white] белые
    }
    .cap =
        { $us ->
            [red] { dark.cap }
           *[white] Белые
        }
    .gen =
        { $us ->
            [red] { dark.gen }
           *[white] белых
        }
    .dat =
        { $us ->
            [red] { dark.dat }
           *[white] белым
        }
them =
    { $them ->
        [red] { dark }
       *[white] белые
    }
    .cap =
        { $them ->
            [red] { dark.cap }
           *[white] Белые
        }
    .gen =
        { $them ->
            [red] { dark.gen }
           *[white] белых
        }
    .dat =
        { $them ->
            [red] { dark.dat }
           *[white] белым
        }
# Pieces and their numbers are in the accusative.
the-piece =
    { $piece ->
        [king] дамку
       *[man] шашку
    }
number-given =
    { $gives ->
        [1] одну
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $gives }
    }
pieces-given =
    { $gives ->
        [one] { number-given } шашку
        [few] { number-given } шашки
       *[many] { number-given } шашек
    }
number-taken =
    { $takes ->
        [1] одну
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $takes }
    }
pieces-taken =
    { $takes ->
        [one] { number-taken } шашку
        [few] { number-taken } шашки
       *[many] { number-taken } шашек
    }
number-counted =
    { $count ->
        [1] одну
        [2] две
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
       *[other] { $count }
    }
pieces-counted =
    { $count ->
        [one] { number-counted } шашку
        [few] { number-counted } шашки
       *[many] { number-counted } шашек
    }
cost =
    { $takes ->
        [0] { pieces-given }
       *[other] { pieces-given } за { number-taken }
    }
prize =
    { $gives ->
        [0] { pieces-taken }
       *[other] { pieces-taken } за { number-given }
    }
offer =
    { $offer ->
        [left] Ходом { $move } { us } оставляют под боем { pieces-given }
        [exchanged] Ходом { $move } { us } отдают { pieces-given } за { number-taken }
       *[given] Ходом { $move } { us } жертвуют { pieces-given }
    }
loss =
    { $offer ->
        [left] Ходом { $move } { us } оставляют под боем { pieces-given } ({ $line })
       *[given] После { $move } { us } теряют { cost } ({ $line })
    }
swap =
    { $gives ->
        [1]
            { $takes ->
                [1] шашку на шашку
               *[other] { pieces-given } на { number-taken }
            }
       *[other] { pieces-given } на { number-taken }
    }
trade =
    { $timing ->
        [later] После { $move } { us } в итоге меняют { swap } ({ $line })
       *[now] Ходом { $move } { us } меняют { swap } ({ $line })
    }
attack-wins = Ходом { $move } { us } нападают на { the-piece } на { $square } и затем выигрывают её
no-trades = Стороне, у которой меньше шашек, лучше избегать разменов
leaves-row = Ход { $move } уводит шашку с последнего ряда, который обычно держат закрытым
better = Вместо { $move } нужно играть { $best }
consequence =
    { $effect ->
        [allows_shot] { them } взяли бы { pieces-given }, отдав { number-taken }: { $line }
        [loses_pieces] { us } потеряли бы { cost }: { $line }
        [loses_pieces_later] { us } в итоге потеряли бы { cost }: { $line }
        [allows_capture] { them } взяли бы { pieces-given }: { $line }
        [allows_recapture] { them } взяли бы в ответ { pieces-given }: { $line }
        [allows_king] { them } прошли бы в дамки: { $line }
        [allows_trade] { them }, имея перевес, провели бы размен: { $line }
        [cramps] у { us.gen } почти не осталось бы безопасных ходов после { $line }
        [loses_game] { us } проиграли бы при лучшей игре соперника
        [only_draws] получилась бы только ничья
       *[other]
            { $flaw ->
                [back_row] открылся бы последний ряд и { decline }
                [side] шашка оказалась бы на борту и { decline }
               *[none] { decline }
            }
    }
decline =
    { $effect ->
        [loses_advantage] { us } растеряли бы большую часть перевеса
        [lessens_advantage] перевес { us.gen } был бы меньше
        [much_harder] { us.dat } было бы гораздо труднее играть
       *[harder] { us.dat } было бы труднее играть
    }
inaccuracies =
    { $inaccuracy ->
        [one] { $inaccuracy } неточность
        [few] { $inaccuracy } неточности
       *[many] { $inaccuracy } неточностей
    }
mistakes =
    { $mistake ->
        [one] { $mistake } ошибка
        [few] { $mistake } ошибки
       *[many] { $mistake } ошибок
    }
blunders =
    { $blunder ->
        [one] { $blunder } грубая ошибка
        [few] { $blunder } грубые ошибки
       *[many] { $blunder } грубых ошибок
    }
faults =
    { $inaccuracy ->
        [0]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] без ошибок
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
        [1] простая на { $men }
       *[other] простые на { $men }
    }
kings-listed =
    { $king_count ->
        [1] дамка на { $kings }
       *[other] дамки на { $kings }
    }
pieces-listed =
    { $man_count ->
        [0]
            { $king_count ->
                [0] шашек нет
               *[other] { kings-listed }
            }
       *[other]
            { $king_count ->
                [0] { men-listed }
               *[other] { men-listed }; { kings-listed }
            }
    }

## Lists of moves or squares

list-with-and = { $first } и { $last }

## The rules and the result

only-capture = { $move } — единственное взятие, а бить обязательно.
only-legal-move = { $move } — единственный возможный ход.
wins-no-piece-left = Ход { $move } выигрывает партию: у { them.gen } не осталось шашек.
wins-no-move-left = Ход { $move } выигрывает партию: у { them.gen } не осталось ходов.
draws-by-repetition =
    { $count ->
        [4] Ход { $move } сразу приводит к ничьей: позиция повторяется в четвёртый раз.
       *[other] Ход { $move } сразу приводит к ничьей: позиция повторяется в третий раз.
    }
draws-by-move-limit = Ход { $move } сразу приводит к ничьей: исчерпан лимит ходов.
draws-by-forty-moves = Ход { $move } сразу приводит к ничьей по правилу сорока ходов.
sure-win = Ход { $move } ведёт к верной победе, как бы ни защищались { them }.
standard-opening = { $move } — обычный дебютный ход.
named-opening = { $move } — обычный дебютный ход; это начало называется «{ $name }».

## What a move wins

crowns-king = Ходом { $move } шашка проходит в дамки на поле { $square }.
gives-to-take = Ходом { $move } { us } отдают { pieces-given }, чтобы взять { number-taken }: { them } обязаны бить, и следует { $line }.
must-take-most = У { them.gen } есть и другое взятие, но они обязаны бить наибольшее число шашек.
must-take-by-rank = У { them.gen } есть и другое взятие, но его запрещает правило приоритета дамок.
wins-piece = Ход { $move } выигрывает { the-piece } на { $squares }.
wins-piece-for-nothing = Ходом { $move } { us } выигрывают { the-piece } на { $squares }, ничего не отдавая.
jumps-several = Ходом { $move } { us } бьют { pieces-counted }: на { $squares }.
play-goes-on = Далее следует { $line }, и в итоге { us } берут { pieces-taken } за { number-given }.
play-could-run = Возможное продолжение: { $line }.
takes-back =
    { $count ->
        [1] Ходом { $move } { us } бьют в ответ { the-piece } на { $squares }.
       *[other] Ходом { $move } { us } бьют в ответ { pieces-counted }: на { $squares }.
    }
standing-now =
    { $standing ->
        [up] Теперь у { us.gen } на { pieces-counted } больше.
        [down] Теперь у { us.gen } на { pieces-counted } меньше.
       *[level] Теперь шашек поровну.
    }
wins-later =
    { $cause ->
        [attack] После { $move } { us } в дальнейшем выигрывают { prize }: { them } не могут отразить нападение.
        [squeeze] После { $move } { us } в дальнейшем выигрывают { prize }: у { them.gen } кончаются безопасные ходы.
       *[unclear] После { $move } { us } в дальнейшем выигрывают { prize }.
    }
attacks-and-wins =
    { $cause ->
        [attack] { attack-wins }: { them } не могут отразить нападение.
        [squeeze] { attack-wins }: у { them.gen } кончаются безопасные ходы.
       *[unclear] { attack-wins }.
    }

## What a move gives

sacrifice-wins-more = { offer } и взамен берут { number-taken }: { $line }.
sacrifice-wins-back = { offer } и отыгрывают { number-taken }: { $line }.
sacrifice-wins-edge = { offer } и отыгрывают { number-taken }, получая намного лучшую позицию: { $line }.
sacrifice-for-win = { offer }, потому что оставшаяся позиция наверняка выиграна: { $line }.
sacrifice-for-draw = { offer }, потому что оставшаяся позиция — верная ничья: { $line }.
sacrifice-for-king = { offer }, чтобы прорваться в дамки: { $line }.
sacrifice-of-spare = { offer } и могут себе это позволить, ведь у них всё равно на { number-counted } больше: { $line }.
sacrifice-for-edge = { offer } ради позиции, в которой стоят намного лучше: { $line }.
sacrifice-for-position = { offer } ради позиции, в которой { them.dat } трудно использовать лишнюю шашку: { $line }.
loss-forced = { loss }, и с этим ничего не поделать.
loss-unavoidable = { loss }, но без потерь здесь не обходится ни один ход.
loss-in-trouble = { loss }, но их положение тяжёлое, и ничего лучшего нет.
standing-after-loss =
    { $standing ->
        [up] После этого у { us.gen } на { pieces-counted } больше.
       *[level] После этого шашек поровну.
    }
loss-to-come = После { $move } { us } всё равно вскоре теряют { cost } ({ $line }), но ничего лучшего у них нет.

## Trades

trade-plain = { trade }.
trade-gains-king = { trade } и выгадывают на этом дамку.
trade-draws-guard = { trade } и выманивают защитника с последнего ряда { them.gen }.
trade-gains-centre = { trade }, и их шашка остаётся в центре.
trade-advances-man = { trade } и продвигают шашку глубоко на половину { them.gen }.
trade-removes-intruder = { trade } и избавляются от шашки { them.gen }, которая вторглась на их половину.
trade-when-ahead = У { us.gen } на { pieces-counted } больше, и с каждым разменом этот перевес всё весомее.
needed-trade-forced = { no-trades }, но бить обязательно.
needed-trade-gains-king = { no-trades }, но на этом размене { us } выгадывают дамку.
needed-trade-wins = { no-trades }, но этот ведёт к верной победе.
needed-trade-draws = { no-trades }, но этот ведёт к верной ничьей.
needed-trade-unavoidable = { no-trades }, но здесь от размена не уйти никаким ходом.
needed-trade-avoids-loss = { no-trades }, но здесь даже лучший способ уклониться стоит большего числа шашек.
needed-trade-no-worse = { no-trades }, но здесь уклоняться ничуть не лучше.

## Meeting a threat

saves-piece =
    { $gives ->
        [1] Ход { $move } спасает { the-piece } на { $squares }.
       *[other] Ход { $move } спасает шашки на { $squares }.
    }
threat-escaped =
    { $gives ->
        [1] { them.cap } грозили { $threat }, а этот ход уводит её из-под боя.
       *[other] { them.cap } грозили { $threat }, а этот ход уводит одну из них из-под боя.
    }
threat-covered = { them.cap } грозили { $threat }, но теперь { us } смогут побить в ответ.
threat-blocked = { them.cap } грозили { $threat }, а этот ход перекрывает взятие.
threat-spoilt = { them.cap } грозили { $threat }, а этот ход срывает их замысел.

## How a move compares with the others

only-safe-move = { $move } — единственный ход, который не теряет шашку сразу. На { $rival } последовало бы { $line }.
only-winning-move = { $move } — единственный ход, ведущий к победе.
only-drawing-move = { $move } — единственный ход, который удерживает ничью.
only-move-to-stay-ahead = { $move } — единственный ход, который сохраняет ощутимый перевес.
only-good-move = { $move } — единственный хороший ход.
best-move = { $move } — лучший ход.
best-defence = { $move } — лучшая защита.
best-try = { $move } — попытка не хуже других, хотя { us }, скорее всего, проиграют при любом ходе.
holds-out = Ход { $move } позволяет сопротивляться как можно дольше, хотя у { them.gen } есть форсированный выигрыш.
holds-draw = Ход { $move } удерживает ничью.
holds-dead-draw = Ход { $move } удерживает ничью: при лучшей игре ни одна из сторон не может выиграть.
avoids-shot = Ходом { $move } { us } избегают комбинации соперника.
avoids-loss = Ход { $move } сохраняет все шашки, тогда как большинство ходов здесь теряет шашку.
avoids-loss-in-exchange = Ход { $move } ничего не теряет в размене, тогда как большинство ходов здесь теряет шашку.
waiting-move = { $move } — надёжный выжидательный ход.
nearly-best = Ход { $move } допустим, хотя { $best } немного лучше.
larger-capture-equal = Ход { $move } бьёт меньше шашек, но если взять { pieces-taken } ходом { $rival }, в итоге выйдет не больше.
equal-moves =
    { $count ->
        [1] Ходы { $move } и { $others } примерно одинаково хороши.
       *[other] { $move } — один из нескольких хороших ходов: { $others } примерно так же хороши.
    }
equal-moves-when-behind =
    { $count ->
        [1] Ходы { $move } и { $others } ведут примерно к одному и тому же.
       *[other] Ход { $move } здесь не хуже любого другого: { $others } ведут примерно к тому же.
    }

## What another move would come to

playing-instead = А вот в случае { $rival } { consequence }.
larger-capture-worse = Ход { $move } бьёт меньше шашек, но если взять { pieces-counted } ходом { $rival }, то { consequence }.
leaves-back-row-rival-worse = { leaves-row }, но в случае { $rival } { consequence }.
centre-worse = Обычно лучше играть в центр, но здесь в случае { $rival } { consequence }.

## Exceptions to the usual advice

leaves-back-row-no-choice = { leaves-row }, но у других шашек нет ходов.
leaves-back-row-guarded = { leaves-row }, но его по-прежнему охраняют шашки на { $squares }.
leaves-back-row-late = { leaves-row }, но на столь поздней стадии партии она полезнее в игре.
leaves-back-row-nothing-better = { leaves-row }, но у других шашек нет хода лучше.
goes-to-side = Ходом { $move } шашка идёт на борт, где её нельзя побить.
centre-closed = Обычно лучше играть в центр, но сейчас туда нет хода.
centre-no-better = Обычно лучше играть в центр, но здесь ход { $rival } ничуть не сильнее.

## Tips

runs-for-king = Ходом { $move } { us } прорываются в дамки: { them } не могут остановить шашку на { $square }.
threatens-to-win = Ход { $move } грозит выиграть { prize } путём { $line }.
attacks-piece = Ходом { $move } { us } нападают на { the-piece } на { $square }, чтобы отогнать или разменять её.
closes-in = Ход { $move } подводит дамку ближе, чтобы поймать { the-piece } соперника на { $square }.
shelters-king = Ход { $move } укрывает дамку в двойном углу ({ $squares }). Там два выхода, и потому безопаснее, чем в центре.
takes-long-diagonal = Ходом { $move } дамка занимает большую дорогу, встав на { $square }. Оттуда она контролирует всю доску, и согнать её трудно.
goes-to-centre = Ход { $move } выводит { the-piece } в центр, на { $square }, откуда она может пойти на любой фланг.
backs-up = Ход { $move } подпирает { the-piece } на { $square }: побить её, встав на { $behind }, больше нельзя.
restricts-moves = После { $move } у { them.gen } почти нет безопасных ходов: ответив { $reply }, они потеряют шашку.
frees-king = Ход { $move } переводит дамку с борта на поле { $square } и вводит её в игру.
develops-corner-man = Ход { $move } вводит в игру шашку с поля { $square }. В этом углу последнего ряда она почти ничего не охраняет.
develops-man = Ход { $move } подтягивает из тыла шашку с поля { $square } и вводит её в игру.
stops-crown = Ход { $move } сдерживает шашки { them.gen }. А вот в случае { $rival } одна из них прошла бы в дамки: { $line }.
avoids-trade = Ход { $move } сохраняет шашки на доске, как и следует стороне, у которой их меньше. А вот в случае { $rival } { them } провели бы размен: { $line }.
keeps-back-row = Ход { $move } оставляет последний ряд закрытым. А вот { $rival } открыл бы { them.dat } дамочное поле { $square }.
heads-for-king =
    { $count ->
        [1] Ходом { $move } шашка идёт в дамки: с поля { $square } ей остался один ход.
        [2] Ходом { $move } шашка идёт в дамки: с поля { $square } ей осталось два хода.
        [one] Ходом { $move } шашка идёт в дамки: с поля { $square } ей остался { $count } ход.
        [few] Ходом { $move } шашка идёт в дамки: с поля { $square } ей осталось { number-counted } хода.
       *[many] Ходом { $move } шашка идёт в дамки: с поля { $square } ей осталось { number-counted } ходов.
    }

## Faults

walks-into-shot = Ходом { $move } { us } попадают под комбинацию: { them } отдают { pieces-taken } и берут { number-given } путём { $line }.
ignores-threat = Ход { $move } не отражает угрозу { them.gen } и теряет { cost }: { $line }.
loses-at-once = После { $move } { us } теряют { cost }: { $line }.
loses-later =
    { $cause ->
        [attack] После { $move } { us } в дальнейшем теряют { cost }: они не могут отразить нападение.
        [squeeze] После { $move } { us } в дальнейшем теряют { cost }: у них кончаются безопасные ходы.
       *[unclear] После { $move } { us } в дальнейшем теряют { cost }.
    }
loses-game = Ход { $move } проигрывает партию: теперь у { them.gen } есть форсированный выигрыш.
misses-shot = Ходом { $move } { us } упускают комбинацию, в которой отдают { pieces-given } и берут { number-taken }: { $line }.
misses-piece = Ход { $move } упускает возможность выиграть { prize } путём { $line }.
misses-win = Ход { $move } упускает верную победу: { $best } выигрывает форсированно.
misses-crown = Ход { $move } упускает проход в дамки путём { $line }.
allows-crown = Ход { $move } пропускает { them.gen } в дамки: { $line }.
opens-back-row = Ход { $move } слишком рано открывает последний ряд: шашка на { $square } не давала { them.dat } пройти там в дамки.
opens-way-to-king = Ход { $move } открывает поле { $square } в последнем ряду, и { them } проходят в дамки: { $line }.
trade-pulls-guard = Ход { $move } ведёт к размену, который уводит защитника с поля { $square } в последнем ряду: { $line }.
trade-when-behind = Ход { $move } допускает размен ({ $line }). У { us.gen } меньше шашек, а каждый размен выгоден тому, у кого их больше.
cramps-own-game = Ход { $move } оставляет { us.gen } почти без безопасных ходов после { $line }.
leaves-centre = Ход { $move } уводит шашку от центра, на { $square }, где от неё меньше пользы.
gives-up-ground =
    { $was ->
        [winning]
            { $now ->
                [winning] Ход { $move } упускает часть перевеса { us.gen }, хотя позиция, по-видимому, всё ещё выиграна.
                [ahead] Ход { $move } упускает выигрыш: { us } по-прежнему стоят лучше, но { them } теперь могут устоять.
                [level] Ход { $move } упускает выигрыш и позволяет { them.dat } уравнять игру.
               *[behind] Ход { $move } упускает выигрыш и отдаёт перевес { them.dat }.
            }
        [ahead]
            { $now ->
                [ahead] Ход { $move } упускает часть перевеса { us.gen }.
                [level] Ход { $move } упускает перевес { us.gen } и позволяет { them.dat } уравнять игру.
               *[behind] Ход { $move } упускает перевес { us.gen }, и теперь лучше стоят { them }.
            }
        [level]
            { $now ->
                [level] Ходом { $move } { us } лишаются более удобной игры в равной позиции.
                [losing] Ход { $move } портит равную позицию: теперь { them } должны выиграть.
               *[behind] Ход { $move } портит равную позицию и отдаёт перевес { them.dat }.
            }
       *[behind]
            { $now ->
                [losing] Ход { $move } упускает лучший шанс { us.gen } устоять: теперь { them } должны выиграть.
               *[behind] Ход { $move } ещё больше ухудшает позицию, которую { us } пока могли бы удержать.
            }
    }
concedes-asset =
    { $asset ->
        [kings] Так проигрывается гонка за дамками: после { $line } у { them.gen } их больше.
        [room] Так теряется пространство: после { $line } у { us.gen } не больше двух безопасных ходов.
        [centre] Так теряется центр: после { $line } у { them.gen } там больше шашек.
        [back_row] Так слабеет последний ряд: после { $line } на нём слишком мало шашек, чтобы не пустить { them.gen } в дамки.
       *[middle] Так теряется подвижность: после { $line } слишком много шашек { us.gen } застревает на бортах.
    }

## What to play in place of a fault

better-move = { better }.
better-gives-less = { better }, отдавая лишь { cost }: { $line }.
better-though-it-gives = { better }, хотя этот ход и отдаёт { cost }: { $line }.
better-gives-nothing = { better }, ничего не отдавая.
better-takes = { better }, забирая { pieces-taken } за { number-given }: { $line }.
better-trades = { better }, меняя { swap }: { $line }.
better-holds-draw = { better }, удерживая ничью.
better-by-tip =
    { $tip ->
        [runaway] { better }, прорываясь в дамки.
        [threatens] { better } с угрозой выиграть шашку.
        [attacks] { better }, нападая на шашку.
        [double_corner] { better }, укрывая дамку в двойном углу.
        [long_diagonal] { better }, занимая большую дорогу.
        [closes_in] { better }, подводя дамку ближе к сопернику.
        [pairs] { better }, подпирая свою шашку.
        [centre] { better }, выходя в центр.
        [frees_king] { better }, вводя дамку в игру.
        [restricts] { better }, оставляя соперника почти без безопасных ходов.
        [advances] { better }, продвигаясь в дамки.
       *[develops] { better }, подтягивая шашку из тыла.
    }

## Puzzles

completes-breeches = Ход { $move } завершает приём «любки»: когда дамка стоит между двумя шашками, уйти может только одна.
completes-fork = Ход { $move } завершает вилку: из двух одновременно атакованных шашек уйти может только одна.
completes-sacrifice = Ход { $move } раскрывает смысл жертвы.
completes-shot = Ход { $move } — завершающий удар комбинации.
completes-trap = Ход { $move } захлопывает ловушку: нападение нельзя было отразить.
completes-zugzwang = Ход { $move } забирает то, что сопернику пришлось отдать: он был в цугцванге, без единого безопасного хода.
completes-combination = Ход { $move } завершает комбинацию.
puzzle-tally =
    { $gives ->
        [0] { us.cap } выиграли { pieces-taken }.
       *[other] { us.cap } отдали { pieces-given } и взяли { number-taken }.
    }
puzzle-won =
    { $standing ->
        [up] После { $move } у { us.gen } на { pieces-counted } больше, и позиция выиграна.
        [down] После { $move } у { us.gen } на { pieces-counted } меньше, но позиция выиграна.
       *[level] После { $move } шашек поровну, но у { us.gen } выигранная позиция.
    }
puzzle-drawn =
    { $standing ->
        [up] После { $move } у { us.gen } на { pieces-counted } больше, и ничья достигнута.
        [down] После { $move } у { us.gen } на { pieces-counted } меньше, но ничья достигнута.
       *[level] После { $move } шашек поровну, и ничья достигнута.
    }
try-does-not-hold = Ход { $move } не спасает: { them } отвечают { $reply } и получают выигранную позицию.
try-loses = Ход { $move } упускает победу: { them } отвечают { $reply } и теперь должны выиграть.
try-is-worse = Ход { $move } упускает победу: { them } отвечают { $reply } и стоят лучше.
try-only-draws = Ход { $move } упускает победу: { them } отвечают { $reply } и удерживают позицию.

## Comments in a reviewed PDN

review-fault =
    { $judgement ->
        [inaccuracy] Неточность.
        [mistake] Ошибка.
       *[blunder] Грубая ошибка.
    }
review-turning-point = Переломный момент партии.
review-summary = { us.cap }: { faults }.

## Pictures

picture-title = Шашечная доска.
picture-side = { us.cap }
picture-legend = { us.cap } ({ $man } простая, { $king } дамка)
picture-computer = Компьютер ({ level-title })
badge-to-move = ходят
badge-must-capture = должны бить
badge-wins = победа
badge-draw = ничья
status-to-move = Ход { us.gen }.
status-must-capture = Ход { us.gen }, и они должны бить.
status-won =
    { $reason ->
        [no_pieces] { us.cap } выиграли: у { them.gen } не осталось шашек.
        [no_moves] { us.cap } выиграли: у { them.gen } нет ходов.
        [resigned] { us.cap } выиграли: { them } сдались.
        [timeout] { us.cap } выиграли: у { them.gen } истекло время.
        [abandoned] { us.cap } выиграли: партия брошена.
        [recorded] { us.cap } выиграли, согласно записи партии.
       *[other] { us.cap } выиграли.
    }
status-drawn =
    { $reason ->
        [repetition]
            { $count ->
                [4] Ничья: позиция возникла четыре раза.
               *[other] Ничья: позиция возникла три раза.
            }
        [move_limit] Ничья: исчерпан лимит ходов.
        [forty_moves] Ничья: по сорок ходов без взятий и превращений в дамку.
        [agreed] Ничья по соглашению.
        [abandoned] Без результата: партия брошена.
        [recorded] Ничья, согласно записи партии.
       *[other] Ничья.
    }
pieces-of-side = { us.cap }: { pieces-listed }.
pieces-of-player = { us.cap } ({ $name }): { pieces-listed }.
note-choices =
    { $count ->
        [0] С поля { $square } ходов нет.
       *[other] Ходы с поля { $square }: { $moves }.
    }
note-rule-set = Правила: { rule-set-title }.
note-kings-fly = Дамки дальнобойные.
note-last-move = Последний ход: { $move }.
note-arrows = Стрелки: { $arrows }.
note-hinted-move = Подсказка: { $move }.
note-hint = Подсказка: { $reasons }

## Levels and rule sets

level-title =
    { $level ->
        [beginner] Новичок
        [easy] Лёгкий
        [casual] Любитель
        [medium] Средний
        [strong] Сильный
        [hard] Сложный
       *[expert] Эксперт
    }
level-description =
    { $level ->
        [beginner] Первый соперник для ребёнка: часто не замечает простого взятия и долго доводит партию до победы.
        [easy] Начинающий: видит, какие взятия допускает ход, но попадается на комбинации.
        [casual] Домашний игрок: проводит простые комбинации, но и сам на них попадается.
        [medium] Опытный игрок: замечает простые комбинации заранее, а более глубокие пропускает.
        [strong] Увлечённый игрок: чувствует позицию, но часто ходит без расчёта.
        [hard] Клубный игрок: надёжен в тактике и позиционной игре, но не знаток окончаний.
       *[expert] Программа в полную силу, с безошибочной игрой в окончаниях.
    }
rule-set-title =
    { $variant ->
        [russian] Русские шашки
        [brazilian] Бразильские шашки
        [pool] Пул чекерс
        [italian] Итальянские шашки
       *[english] Английские шашки
    }
rule-set-description =
    { $variant ->
        [russian] Начинают белые. Простые бьют вперёд и назад, дамки дальнобойные. Можно выбрать любое взятие. Простая, достигшая при взятии последнего ряда, сразу становится дамкой и продолжает бить как дамка.
        [brazilian] Начинают белые. Простые бьют вперёд и назад, дамки дальнобойные. Бить нужно наибольшее число шашек. Простая становится дамкой, только если заканчивает ход на последнем ряду.
        [pool] Начинают чёрные. Простые бьют вперёд и назад, дамки дальнобойные. Можно выбрать любое взятие. Простая становится дамкой, только если заканчивает ход на последнем ряду.
        [italian] Начинают белые. Простые бьют только вперёд и не могут бить дамку. Дамки ходят на одно поле. Бить нужно наибольшее число шашек; при равенстве — дамкой; затем — наибольшее число дамок; затем — так, чтобы взять дамку как можно раньше.
       *[english] Начинают красные. Простые ходят и бьют вперёд, дамки — на одно поле вперёд или назад. Можно выбрать любое взятие. Простая, достигшая последнего ряда, становится дамкой и останавливается.
    }
