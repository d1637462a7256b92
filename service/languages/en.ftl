### What a player reads, in English. The format is Fluent: https://projectfluent.org
###
### The service asks only for whole sentences and labels, and hands over moves, squares, counts and keys, never words.
### A translation may choose by any value that its message gets, whether or not the English does.
###
### Every sentence of a reason gets these:
###   $move           the move explained, such as 11-15
###   $us, $them      the side that makes it, and the other: red or white
###   $variant        the rule set, for a language in which it changes a side's name: english, russian and so on
###   $line           the play that the reason tells, such as "22x15, 10x19"
###   $gives, $takes  the pieces that $us loses and wins in that play
### Some also get these:
###   $rival, $best, $reply, $threat  another move, or $others for a list of them
###   $square         a square, or $squares for a list of them
###   $piece          what stands on that square: man or king
###   $count          the number of pieces, moves or steps that the sentence is about

## Words that the sentences below share. The service never asks for these, so a language keeps whichever it needs,
## in as many cases and genders as it needs.

our-side =
    { $us ->
        [red] Red
       *[white] White
    }
their-side =
    { $them ->
        [red] Red
       *[white] White
    }
man-or-king =
    { $piece ->
        [king] king
       *[man] man
    }
number-given =
    { $gives ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $gives }
    }
pieces-given =
    { $gives ->
        [one] a piece
       *[other] { number-given } pieces
    }
number-taken =
    { $takes ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $takes }
    }
pieces-taken =
    { $takes ->
        [one] a piece
       *[other] { number-taken } pieces
    }
number-counted =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
pieces-counted =
    { $count ->
        [one] a piece
       *[other] { number-counted } pieces
    }
cost =
    { $takes ->
        [0] { pieces-given }
       *[other] { pieces-given } for { number-taken }
    }
prize =
    { $gives ->
        [0] { pieces-taken }
       *[other] { pieces-taken } for { number-given }
    }

## Lists of moves or squares

# $first is every item but the last, with commas between them.
list-with-and = { $first } and { $last }

## The rules and the result

only-capture = { $move } is the only capture, and a capture must be played.
only-legal-move = { $move } is the only legal move.
wins-no-piece-left = { $move } wins the game: { their-side } has no piece left.
wins-no-move-left = { $move } wins the game: { their-side } has no move left.
draws-by-repetition =
    { $count ->
        [4] { $move } draws the game at once, by a fourth repetition.
       *[other] { $move } draws the game at once, by a third repetition.
    }
draws-by-move-limit = { $move } draws the game at once, by the limit on moves.
draws-by-forty-moves = { $move } draws the game at once, by the forty-move rule.
sure-win = { $move } leads to a sure win, however { their-side } defends.
standard-opening = { $move } is a standard opening move.
named-opening = { $move } is a standard opening move, known as { $name }.

## What a move wins

crowns-king = { $move } crowns a king on { $square }.
gives-to-take = { $move } gives up { pieces-given } to take { number-taken }: { their-side } must capture, and play runs { $line }.
must-take-most = { their-side } has another capture, but must choose the one that takes the most pieces.
must-take-by-rank = { their-side } has another capture, but the rule that puts kings first forbids it.
wins-piece = { $move } wins the { man-or-king } on { $squares }.
wins-piece-for-nothing = { $move } wins the { man-or-king } on { $squares } for nothing.
jumps-several = { $move } jumps { pieces-counted }, on { $squares }.
play-goes-on = Play goes on { $line }, which makes it { number-taken } for { number-given }.
play-could-run = Play could run { $line }.
takes-back =
    { $count ->
        [1] { $move } takes back the { man-or-king } on { $squares }.
       *[other] { $move } takes back { pieces-counted }, on { $squares }.
    }
standing-now =
    { $standing ->
        [up] Now { our-side } is { pieces-counted } up.
        [down] Now { our-side } is { pieces-counted } down.
       *[level] Now the sides are level.
    }
wins-later =
    { $cause ->
        [attack] { $move } goes on to win { prize }, as { their-side } cannot meet the attack.
        [squeeze] { $move } goes on to win { prize }, as { their-side } runs out of safe moves.
       *[unclear] { $move } goes on to win { prize }.
    }
attacks-and-wins =
    { $cause ->
        [attack] { $move } attacks the { man-or-king } on { $square }, and goes on to win it, as { their-side } cannot meet the attack.
        [squeeze] { $move } attacks the { man-or-king } on { $square }, and goes on to win it, as { their-side } runs out of safe moves.
       *[unclear] { $move } attacks the { man-or-king } on { $square }, and goes on to win it.
    }

## What a move gives. $offer is `left` where the pieces were under attack already, `exchanged` where fewer are taken
## for them, and otherwise `given`.

sacrifice-wins-more =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, and wins { number-taken } in return: { $line }.
       *[given] { $move } gives up { pieces-given }, and wins { number-taken } in return: { $line }.
    }
sacrifice-wins-back =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, and wins { number-taken } back: { $line }.
       *[given] { $move } gives up { pieces-given }, and wins { number-taken } back: { $line }.
    }
sacrifice-wins-edge =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, and wins { number-taken } back, with much the better game: { $line }.
       *[given] { $move } gives up { pieces-given }, and wins { number-taken } back, with much the better game: { $line }.
    }
sacrifice-for-win =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, because what is left is a sure win: { $line }.
        [exchanged] { $move } gives up { pieces-given } for { number-taken }, because what is left is a sure win: { $line }.
       *[given] { $move } gives up { pieces-given }, because what is left is a sure win: { $line }.
    }
sacrifice-for-draw =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, because what is left is a sure draw: { $line }.
        [exchanged] { $move } gives up { pieces-given } for { number-taken }, because what is left is a sure draw: { $line }.
       *[given] { $move } gives up { pieces-given }, because what is left is a sure draw: { $line }.
    }
sacrifice-for-king =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, to get through for a king: { $line }.
        [exchanged] { $move } gives up { pieces-given } for { number-taken }, to get through for a king: { $line }.
       *[given] { $move } gives up { pieces-given }, to get through for a king: { $line }.
    }
sacrifice-of-spare =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, which { our-side } can spare, being still { number-counted } up: { $line }.
        [exchanged] { $move } gives up { pieces-given } for { number-taken }, which { our-side } can spare, being still { number-counted } up: { $line }.
       *[given] { $move } gives up { pieces-given }, which { our-side } can spare, being still { number-counted } up: { $line }.
    }
sacrifice-for-edge =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, for a position in which { our-side } has much the better game: { $line }.
        [exchanged] { $move } gives up { pieces-given } for { number-taken }, for a position in which { our-side } has much the better game: { $line }.
       *[given] { $move } gives up { pieces-given }, for a position in which { our-side } has much the better game: { $line }.
    }
sacrifice-for-position =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken, for a position in which { their-side }'s extra piece is hard to use: { $line }.
        [exchanged] { $move } gives up { pieces-given } for { number-taken }, for a position in which { their-side }'s extra piece is hard to use: { $line }.
       *[given] { $move } gives up { pieces-given }, for a position in which { their-side }'s extra piece is hard to use: { $line }.
    }
loss-forced =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken ({ $line }), which cannot be helped.
       *[given] { $move } loses { cost } ({ $line }), which cannot be helped.
    }
loss-unavoidable =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken ({ $line }), but no move here avoids losing something.
       *[given] { $move } loses { cost } ({ $line }), but no move here avoids losing something.
    }
loss-in-trouble =
    { $offer ->
        [left] { $move } leaves { pieces-given } to be taken ({ $line }), but { our-side } is in trouble and has nothing better.
       *[given] { $move } loses { cost } ({ $line }), but { our-side } is in trouble and has nothing better.
    }
standing-after-loss =
    { $standing ->
        [up] After that { our-side } is { pieces-counted } up.
       *[level] After that the sides are level.
    }
loss-to-come = { $move } still loses { cost } soon ({ $line }), but { our-side } has nothing better.

## Trades. $timing is `now` where the move or the reply to it captures.

trade-plain =
    { $timing ->
        [later] { $move } leads to a trade of { number-given } for { number-taken } ({ $line }).
       *[now] { $move } trades { number-given } for { number-taken } ({ $line }).
    }
trade-gains-king =
    { $timing ->
        [later] { $move } leads to a trade of { number-given } for { number-taken } ({ $line }), and { our-side } comes out of it a king better off.
       *[now] { $move } trades { number-given } for { number-taken } ({ $line }), and { our-side } comes out of it a king better off.
    }
trade-draws-guard =
    { $timing ->
        [later] { $move } leads to a trade of { number-given } for { number-taken } ({ $line }), and draws a guard out of { their-side }'s back row.
       *[now] { $move } trades { number-given } for { number-taken } ({ $line }), and draws a guard out of { their-side }'s back row.
    }
trade-gains-centre =
    { $timing ->
        [later] { $move } leads to a trade of { number-given } for { number-taken } ({ $line }), and leaves a { our-side } piece in the centre.
       *[now] { $move } trades { number-given } for { number-taken } ({ $line }), and leaves a { our-side } piece in the centre.
    }
trade-advances-man =
    { $timing ->
        [later] { $move } leads to a trade of { number-given } for { number-taken } ({ $line }), and gets a man well into { their-side }'s half.
       *[now] { $move } trades { number-given } for { number-taken } ({ $line }), and gets a man well into { their-side }'s half.
    }
trade-removes-intruder =
    { $timing ->
        [later] { $move } leads to a trade of { number-given } for { number-taken } ({ $line }), and gets rid of a { their-side } man that had come into { our-side }'s half.
       *[now] { $move } trades { number-given } for { number-taken } ({ $line }), and gets rid of a { their-side } man that had come into { our-side }'s half.
    }
trade-when-ahead = { our-side } is { pieces-counted } up, and each trade makes that lead count for more.
needed-trade-forced = A side that is behind should avoid trades, but a capture must be played.
needed-trade-gains-king = A side that is behind should avoid trades, but this one leaves { our-side } a king better off.
needed-trade-wins = A side that is behind should avoid trades, but this one leads to a sure win.
needed-trade-draws = A side that is behind should avoid trades, but this one leads to a sure draw.
needed-trade-unavoidable = A side that is behind should avoid trades, but here no move avoids one.
needed-trade-avoids-loss = A side that is behind should avoid trades, but here the best way to avoid it loses more pieces.
needed-trade-no-worse = A side that is behind should avoid trades, but here avoiding it is no better.

## Meeting a threat. $gives is the number of pieces that were in danger.

saves-piece =
    { $gives ->
        [1] { $move } saves the { man-or-king } on { $squares }.
       *[other] { $move } saves the pieces on { $squares }.
    }
threat-escaped =
    { $gives ->
        [1] { their-side } was threatening { $threat }, and this moves it out of danger.
       *[other] { their-side } was threatening { $threat }, and this moves one out of danger.
    }
threat-covered = { their-side } was threatening { $threat }, and this makes sure that { our-side } can take back.
threat-blocked = { their-side } was threatening { $threat }, and this blocks the jump.
threat-spoilt = { their-side } was threatening { $threat }, and this spoils that.

## How a move compares with the others

only-safe-move = { $move } is the only move that does not lose a piece at once. Playing { $rival } instead would allow { $line }.
only-winning-move = { $move } is the only move that wins.
only-drawing-move = { $move } is the only move that holds the draw.
only-move-to-stay-ahead = { $move } is the only move that keeps the upper hand.
only-good-move = { $move } is the only good move.
best-move = { $move } is the best move.
best-defence = { $move } is the best defence.
best-try = { $move } is as good a try as any, though { our-side } is likely to lose whatever it plays.
holds-out = { $move } holds out as long as any move, though { their-side } can force a win.
holds-draw = { $move } holds the draw.
holds-dead-draw = { $move } holds the draw: with best play, neither side can win.
avoids-shot = { $move } keeps clear of a shot.
avoids-loss = { $move } keeps the pieces safe, while most moves here lose a piece.
avoids-loss-in-exchange = { $move } loses nothing in the exchange, while most moves here lose a piece.
waiting-move = { $move } is a safe waiting move.
nearly-best = { $move } is playable, though { $best } is a little better.
larger-capture-equal = { $move } takes fewer pieces, but taking { pieces-taken } with { $rival } comes to no more in the end.
equal-moves =
    { $count ->
        [1] { $move } and { $others } are about equally good.
       *[other] { $move } is one of several good moves: { $others } are about as good.
    }
equal-moves-when-behind =
    { $count ->
        [1] { $move } and { $others } come to about the same.
       *[other] { $move } is as good as any move here: { $others } come to about the same.
    }

## What another move would come to. $effect says what goes wrong, and $flaw which usual advice that move goes
## against. Here $line, $gives and $takes are those of $rival's play.

playing-instead =
    { $effect ->
        [allows_shot] Playing { $rival } instead would let { their-side } take { number-given } for { number-taken }: { $line }.
        [loses_pieces] Playing { $rival } instead would lose { cost }: { $line }.
        [loses_pieces_later] Playing { $rival } instead would lose { cost } in the end: { $line }.
        [allows_capture] Playing { $rival } instead would let { their-side } take { pieces-given }: { $line }.
        [allows_recapture] Playing { $rival } instead would let { their-side } take { number-given } back: { $line }.
        [allows_king] Playing { $rival } instead would let { their-side } through for a king: { $line }.
        [allows_trade] Playing { $rival } instead would let { their-side }, who is ahead, trade pieces: { $line }.
        [cramps] Playing { $rival } instead would leave { our-side } short of safe moves, after { $line }.
        [loses_game] Playing { $rival } instead would lose the game against best play.
        [only_draws] Playing { $rival } instead would only draw.
        [loses_advantage]
            { $flaw ->
                [back_row] Playing { $rival } instead would open the back row, and let most of { our-side }'s advantage slip.
                [side] Playing { $rival } instead would put a piece out at the side, and let most of { our-side }'s advantage slip.
               *[none] Playing { $rival } instead would let most of { our-side }'s advantage slip.
            }
        [lessens_advantage]
            { $flaw ->
                [back_row] Playing { $rival } instead would open the back row, and keep less of { our-side }'s advantage.
                [side] Playing { $rival } instead would put a piece out at the side, and keep less of { our-side }'s advantage.
               *[none] Playing { $rival } instead would keep less of { our-side }'s advantage.
            }
        [much_harder]
            { $flaw ->
                [back_row] Playing { $rival } instead would open the back row, and leave { our-side } with a much harder game.
                [side] Playing { $rival } instead would put a piece out at the side, and leave { our-side } with a much harder game.
               *[none] Playing { $rival } instead would leave { our-side } with a much harder game.
            }
       *[harder]
            { $flaw ->
                [back_row] Playing { $rival } instead would open the back row, and leave { our-side } with a harder game.
                [side] Playing { $rival } instead would put a piece out at the side, and leave { our-side } with a harder game.
               *[none] Playing { $rival } instead would leave { our-side } with a harder game.
            }
    }
larger-capture-worse =
    { $effect ->
        [allows_shot] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would let { their-side } take { number-given } for { number-taken }: { $line }.
        [loses_pieces] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would lose { cost }: { $line }.
        [loses_pieces_later] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would lose { cost } in the end: { $line }.
        [allows_recapture] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would let { their-side } take { number-given } back: { $line }.
        [allows_king] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would let { their-side } through for a king: { $line }.
        [allows_trade] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would let { their-side }, who is ahead, trade pieces: { $line }.
        [cramps] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would leave { our-side } short of safe moves, after { $line }.
        [loses_game] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would lose the game against best play.
        [only_draws] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would only draw.
        [loses_advantage]
            { $flaw ->
                [back_row] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would open the back row, and let most of { our-side }'s advantage slip.
                [side] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would put a piece out at the side, and let most of { our-side }'s advantage slip.
               *[none] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would let most of { our-side }'s advantage slip.
            }
        [lessens_advantage]
            { $flaw ->
                [back_row] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would open the back row, and keep less of { our-side }'s advantage.
                [side] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would put a piece out at the side, and keep less of { our-side }'s advantage.
               *[none] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would keep less of { our-side }'s advantage.
            }
        [much_harder]
            { $flaw ->
                [back_row] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would open the back row, and leave { our-side } with a much harder game.
                [side] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would put a piece out at the side, and leave { our-side } with a much harder game.
               *[none] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would leave { our-side } with a much harder game.
            }
       *[harder]
            { $flaw ->
                [back_row] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would open the back row, and leave { our-side } with a harder game.
                [side] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would put a piece out at the side, and leave { our-side } with a harder game.
               *[none] { $move } takes fewer pieces, but taking { pieces-counted } with { $rival } would leave { our-side } with a harder game.
            }
    }
leaves-back-row-rival-worse =
    { $effect ->
        [allows_shot] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would let { their-side } take { number-given } for { number-taken }: { $line }.
        [loses_pieces] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would lose { cost }: { $line }.
        [loses_pieces_later] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would lose { cost } in the end: { $line }.
        [allows_capture] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would let { their-side } take { pieces-given }: { $line }.
        [allows_recapture] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would let { their-side } take { number-given } back: { $line }.
        [allows_king] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would let { their-side } through for a king: { $line }.
        [allows_trade] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would let { their-side }, who is ahead, trade pieces: { $line }.
        [cramps] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would leave { our-side } short of safe moves, after { $line }.
        [loses_game] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would lose the game against best play.
        [only_draws] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would only draw.
        [loses_advantage]
            { $flaw ->
                [side] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would put a piece out at the side, and let most of { our-side }'s advantage slip.
               *[none] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would let most of { our-side }'s advantage slip.
            }
        [lessens_advantage]
            { $flaw ->
                [side] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would put a piece out at the side, and keep less of { our-side }'s advantage.
               *[none] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would keep less of { our-side }'s advantage.
            }
       *[much_harder]
            { $flaw ->
                [side] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would put a piece out at the side, and leave { our-side } with a much harder game.
               *[none] { $move } leaves the back row, which is usually kept at home, but playing { $rival } instead would leave { our-side } with a much harder game.
            }
    }
# Given only for an effect that a line shows.
centre-worse =
    { $effect ->
        [allows_shot] The centre is usually better, but here { $rival } would let { their-side } take { number-given } for { number-taken }: { $line }.
        [loses_pieces] The centre is usually better, but here { $rival } would lose { cost }: { $line }.
        [loses_pieces_later] The centre is usually better, but here { $rival } would lose { cost } in the end: { $line }.
        [allows_capture] The centre is usually better, but here { $rival } would let { their-side } take { pieces-given }: { $line }.
        [allows_recapture] The centre is usually better, but here { $rival } would let { their-side } take { number-given } back: { $line }.
        [allows_king] The centre is usually better, but here { $rival } would let { their-side } through for a king: { $line }.
        [allows_trade] The centre is usually better, but here { $rival } would let { their-side }, who is ahead, trade pieces: { $line }.
       *[cramps] The centre is usually better, but here { $rival } would leave { our-side } short of safe moves, after { $line }.
    }

## Exceptions to the usual advice

leaves-back-row-no-choice = { $move } leaves the back row, which is usually kept at home, but no other man can move.
leaves-back-row-guarded = { $move } leaves the back row, which is usually kept at home, but { $squares } are still on guard there.
leaves-back-row-late = { $move } leaves the back row, which is usually kept at home, but this late in the game the man is more use in play.
leaves-back-row-nothing-better = { $move } leaves the back row, which is usually kept at home, but the other men have no better move.
goes-to-side = { $move } goes to the side, where the man cannot be jumped.
centre-closed = The centre is usually better, but no move goes there now.
centre-no-better = The centre is usually better, but here { $rival } is no better.

## Tips

runs-for-king = { $move } runs for a king: { their-side } cannot stop the man on { $square }.
threatens-to-win = { $move } threatens to win { prize } with { $line }.
attacks-piece = { $move } attacks the { man-or-king } on { $square }, to drive it away or trade it off.
closes-in = { $move } brings the king closer, to hunt the { man-or-king } on { $square }.
shelters-king = { $move } shelters the king in the double corner, { $squares }. With two ways out, it is safer than the centre.
takes-long-diagonal = { $move } takes the long diagonal with a king, on { $square }. From there it watches the whole board, and is hard to drive off.
goes-to-centre = { $move } brings a { man-or-king } to { $square }, in the centre, from where it can go to either side.
backs-up = { $move } backs up the { man-or-king } on { $square }: a jump over it can no longer land on { $behind }.
restricts-moves = { $move } leaves { their-side } short of safe moves: { $reply } would now lose a piece.
frees-king = { $move } brings the king off the edge and into play, on { $square }.
develops-corner-man = { $move } brings the man on { $square } into play. In that corner of the back row it guards very little.
develops-man = { $move } brings the man on { $square } up from the rear, and into the game.
stops-crown = { $move } holds { their-side }'s men back. Playing { $rival } instead would let one through for a king: { $line }.
avoids-trade = { $move } keeps pieces on the board, as the side that is behind should. Playing { $rival } instead would let { their-side } trade: { $line }.
keeps-back-row = { $move } keeps the back row at home. Playing { $rival } instead would open { $square } for { their-side } to crown on.
heads-for-king =
    { $count ->
        [one] { $move } heads for a king: from { $square } the man has { number-counted } step to go.
       *[other] { $move } heads for a king: from { $square } the man has { number-counted } steps to go.
    }

## Faults

walks-into-shot = { $move } walks into a shot: { their-side } gives { number-taken } and takes { number-given }, with { $line }.
ignores-threat = { $move } does not meet { their-side }'s threat, and loses { cost }: { $line }.
loses-at-once = { $move } loses { cost }: { $line }.
loses-later =
    { $cause ->
        [attack] { $move } goes on to lose { cost }, as { our-side } cannot meet the attack.
        [squeeze] { $move } goes on to lose { cost }, as { our-side } runs out of safe moves.
       *[unclear] { $move } goes on to lose { cost }.
    }
loses-game = { $move } loses the game: { their-side } can now force a win.
misses-shot = { $move } misses a shot that gives up { pieces-given } to take { number-taken }: { $line }.
misses-piece = { $move } misses the chance to win { prize }, with { $line }.
misses-win = { $move } lets a sure win slip: { $best } wins by force.
misses-crown = { $move } misses the way to a king, with { $line }.
allows-crown = { $move } lets { their-side } through for a king: { $line }.
opens-back-row = { $move } opens the back row too soon: the man on { $square } was keeping { their-side } from crowning there.
opens-way-to-king = { $move } opens the back row at { $square }, and { their-side } gets through for a king: { $line }.
trade-pulls-guard = { $move } makes a trade that pulls the guard on { $square } out of the back row: { $line }.
trade-when-behind = { $move } allows a trade ({ $line }). { our-side } is behind, and each trade helps the side that is ahead.
cramps-own-game = { $move } leaves { our-side } short of safe moves, after { $line }.
leaves-centre = { $move } goes away from the centre, to { $square }, where the piece has less to do.
# $was is how the game would stand after the best move, and $now how it stands after this one: winning, ahead, level,
# behind or losing.
gives-up-ground =
    { $was ->
        [winning]
            { $now ->
                [winning] { $move } gives up part of { our-side }'s lead, though the game should still be won.
                [ahead] { $move } gives up a winning game: { our-side } is still better, but { their-side } may now hold.
                [level] { $move } gives up a winning game, and lets { their-side } draw level.
               *[behind] { $move } gives up a winning game, and hands { their-side } the upper hand.
            }
        [ahead]
            { $now ->
                [ahead] { $move } gives up part of { our-side }'s advantage.
                [level] { $move } gives up { our-side }'s advantage, and lets { their-side } draw level.
               *[behind] { $move } gives up { our-side }'s advantage, and hands { their-side } the upper hand.
            }
        [level]
            { $now ->
                [level] { $move } gives up the easier side of a level game.
                [losing] { $move } gives up a level game: { their-side } should now win.
               *[behind] { $move } gives up a level game, and hands { their-side } the upper hand.
            }
       *[behind]
            { $now ->
                [losing] { $move } gives up { our-side }'s best chance to hold: { their-side } should now win.
               *[behind] { $move } gives up more ground, in a game that { our-side } could still hold.
            }
    }
# $asset is what $us has lost at the end of $line, and would have kept after the best move.
concedes-asset =
    { $asset ->
        [kings] It costs the race for kings: after { $line }, { their-side } has more of them.
        [room] It costs room to move: after { $line }, { our-side } has at most two safe moves.
        [centre] It costs the centre: after { $line }, { their-side } has most of the pieces there.
        [back_row] It costs the back row: after { $line }, too few men are left at home to keep { their-side } from crowning.
       *[middle] It costs freedom: after { $line }, too many of { our-side }'s pieces are stuck at the sides.
    }

## What to play in place of a fault. Here $line, $gives and $takes are those of $best's play.

better-move = Instead of { $move }, the move to play is { $best }.
better-gives-less = Instead of { $move }, the move to play is { $best }, which gives up only { cost }: { $line }.
better-though-it-gives = Instead of { $move }, the move to play is { $best }, though it gives up { cost }: { $line }.
better-gives-nothing = Instead of { $move }, the move to play is { $best }, which gives nothing away.
better-takes = Instead of { $move }, the move to play is { $best }, which takes { number-taken } for { number-given }: { $line }.
better-trades = Instead of { $move }, the move to play is { $best }, which trades { number-taken } for { number-given }: { $line }.
better-holds-draw = Instead of { $move }, the move to play is { $best }, which holds the draw.
better-by-tip =
    { $tip ->
        [runaway] Instead of { $move }, the move to play is { $best }, which runs for a king.
        [threatens] Instead of { $move }, the move to play is { $best }, which threatens to win a piece.
        [attacks] Instead of { $move }, the move to play is { $best }, which attacks a piece.
        [double_corner] Instead of { $move }, the move to play is { $best }, which shelters the king in the double corner.
        [long_diagonal] Instead of { $move }, the move to play is { $best }, which takes the long diagonal.
        [closes_in] Instead of { $move }, the move to play is { $best }, which brings the king closer to the enemy.
        [pairs] Instead of { $move }, the move to play is { $best }, which backs up a friend.
        [centre] Instead of { $move }, the move to play is { $best }, which goes to the centre.
        [frees_king] Instead of { $move }, the move to play is { $best }, which brings the king into play.
        [restricts] Instead of { $move }, the move to play is { $best }, which leaves the opponent short of safe moves.
        [advances] Instead of { $move }, the move to play is { $best }, which heads for a king.
       *[develops] Instead of { $move }, the move to play is { $best }, which brings a man up from the rear.
    }

## Puzzles

completes-breeches = { $move } completes the breeches: with a king between two pieces, only one can get away.
completes-fork = { $move } completes the fork: with two pieces attacked at once, only one can get away.
completes-sacrifice = { $move } shows the point of the sacrifice.
completes-shot = { $move } completes the shot.
completes-trap = { $move } springs the trap: the attack could not be met.
completes-zugzwang = { $move } takes what had to be given: the defender was in zugzwang, with no safe move.
completes-combination = { $move } completes the combination.
puzzle-tally =
    { $gives ->
        [0] { our-side } has won { pieces-taken }.
       *[other] { our-side } has given up { pieces-given } and taken { number-taken }.
    }
puzzle-won =
    { $standing ->
        [up] After { $move } { our-side } is { pieces-counted } up, with a won game.
        [down] After { $move } { our-side } is { pieces-counted } down, with a won game.
       *[level] After { $move } the sides are level, with a won game.
    }
puzzle-drawn =
    { $standing ->
        [up] After { $move } { our-side } is { pieces-counted } up, and the draw is saved.
        [down] After { $move } { our-side } is { pieces-counted } down, and the draw is saved.
       *[level] After { $move } the sides are level, and the draw is saved.
    }
try-does-not-hold = { $move } does not hold: { their-side } answers { $reply }, with a won game.
try-loses = { $move } lets the win slip: { their-side } answers { $reply }, and should now win.
try-is-worse = { $move } lets the win slip: { their-side } answers { $reply }, and has the better game.
try-only-draws = { $move } lets the win slip: { their-side } answers { $reply }, and holds the game.

## Comments in a reviewed PDN

review-fault =
    { $judgement ->
        [inaccuracy] Inaccuracy.
        [mistake] Mistake.
       *[blunder] Blunder.
    }
review-turning-point = The turning point of the game.
# $inaccuracy, $mistake and $blunder count the faults of $us. It gets $variant too.
review-summary =
    { $inaccuracy ->
        [0]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] { our-side }: no faults.
                       *[other] { our-side }: { blunders }.
                    }
               *[other]
                    { $blunder ->
                        [0] { our-side }: { mistakes }.
                       *[other] { our-side }: { mistakes }, { blunders }.
                    }
            }
       *[other]
            { $mistake ->
                [0]
                    { $blunder ->
                        [0] { our-side }: { inaccuracies }.
                       *[other] { our-side }: { inaccuracies }, { blunders }.
                    }
               *[other]
                    { $blunder ->
                        [0] { our-side }: { inaccuracies }, { mistakes }.
                       *[other] { our-side }: { inaccuracies }, { mistakes }, { blunders }.
                    }
            }
    }
inaccuracies =
    { $inaccuracy ->
        [one] { $inaccuracy } inaccuracy
       *[other] { $inaccuracy } inaccuracies
    }
mistakes =
    { $mistake ->
        [one] { $mistake } mistake
       *[other] { $mistake } mistakes
    }
blunders =
    { $blunder ->
        [one] { $blunder } blunder
       *[other] { $blunder } blunders
    }

## Pictures. $us is the side that a sentence is about, and $them the other. Each of them gets $variant.

picture-title = Checkers board.
picture-side = { our-side }
# $man and $king are the letters that stand for them on a text board.
picture-legend = { our-side } ({ $man } man, { $king } king)
# The name of a seat that the computer plays.
picture-computer = Computer ({ $level })
badge-to-move = to move
badge-must-capture = must capture
badge-wins = wins
badge-draw = draw
status-to-move = { our-side } to move.
status-must-capture = { our-side } to move, and must capture.
status-won =
    { $reason ->
        [no_pieces] { our-side } wins: { their-side } has no piece left.
        [no_moves] { our-side } wins: { their-side } has no move.
        [resigned] { our-side } wins: { their-side } resigned.
        [timeout] { our-side } wins: { their-side } ran out of time.
        [abandoned] { our-side } wins: the game was abandoned.
        [recorded] { our-side } wins: as recorded.
       *[other] { our-side } wins.
    }
status-drawn =
    { $reason ->
        [repetition]
            { $count ->
                [4] Drawn: the position came up four times.
               *[other] Drawn: the position came up three times.
            }
        [move_limit] Drawn: the limit on moves was reached.
        [forty_moves] Drawn: forty moves each without a capture or a crowning.
        [agreed] Drawn: by agreement.
        [abandoned] No result: the game was abandoned.
        [recorded] Drawn: as recorded.
       *[other] Drawn.
    }
pieces-of-side =
    { $man_count ->
        [0]
            { $king_count ->
                [0] { our-side }: no pieces.
               *[other] { our-side }: kings on { $kings }.
            }
       *[other]
            { $king_count ->
                [0] { our-side }: men on { $men }.
               *[other] { our-side }: men on { $men }; kings on { $kings }.
            }
    }
pieces-of-player =
    { $man_count ->
        [0]
            { $king_count ->
                [0] { our-side } ({ $name }): no pieces.
               *[other] { our-side } ({ $name }): kings on { $kings }.
            }
       *[other]
            { $king_count ->
                [0] { our-side } ({ $name }): men on { $men }.
               *[other] { our-side } ({ $name }): men on { $men }; kings on { $kings }.
            }
    }
note-choices =
    { $count ->
        [0] Moves from { $square }: none.
       *[other] Moves from { $square }: { $moves }.
    }
note-rule-set = Rules: { rule-set-title }.
note-kings-fly = Kings fly.
note-last-move = Last move: { $move }.
note-arrows = Arrows: { $arrows }.
note-hinted-move = Hint: { $move }.
# $reasons is the hint's own sentences.
note-hint = Hint: { $reasons }

## Levels and rule sets

level-title =
    { $level ->
        [beginner] Beginner
        [easy] Easy
        [casual] Casual
        [medium] Medium
        [strong] Strong
        [hard] Hard
       *[expert] Expert
    }
level-description =
    { $level ->
        [beginner] A child's first opponent: often overlooks a plain capture, and is slow to finish.
        [easy] A novice: sees the captures that a move allows, and walks into shots.
        [casual] A family player: plays simple shots, and still walks into them.
        [medium] A regular player: sees simple shots coming, and misses deeper ones.
        [strong] A keen player: has a feel for position, but often moves without working it out.
        [hard] A club player: sound in tactics and position, but no endgame expert.
       *[expert] The full engine, with exact endings.
    }
rule-set-title =
    { $variant ->
        [russian] Russian draughts
        [brazilian] Brazilian draughts
        [pool] Pool checkers
        [italian] Italian draughts
       *[english] English draughts
    }
rule-set-description =
    { $variant ->
        [russian] White opens. Men capture forwards and backwards, and kings fly. Any capture may be chosen. A man that reaches the far row in a capture is crowned at once, and goes on as a king.
        [brazilian] White opens. Men capture forwards and backwards, and kings fly. The capture that takes the most pieces must be chosen. A man is crowned only if its move ends on the far row.
        [pool] Red opens. Men capture forwards and backwards, and kings fly. Any capture may be chosen. A man is crowned only if its move ends on the far row.
        [italian] White opens. Men capture forwards, and never a king. Kings move one step. The capture must take the most pieces; then be made by a king; then take the most kings; then take a king soonest.
       *[english] Red opens. Men move and capture forwards, and kings one step either way. Any capture may be chosen. A man that reaches the far row is crowned, and stops.
    }
