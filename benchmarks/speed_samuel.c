/* Perft over samuel's move generator, which has none of its own. speed.py compiles this and hands it the functions.
   The structures give only the sizes and offsets that samuel 0.1.9 uses. */

typedef struct { unsigned long squares; char path[12]; } Move;
typedef struct { int count, jumps; Move moves[37]; } MoveList; /* the first move is moves[1] */
typedef struct { char cells[48]; unsigned long masks[3]; char other[6]; char turn; unsigned long hash; } Board;
typedef void Generate(MoveList *list, char *cells, unsigned long *masks);
typedef int Play(Board *board, Move *move, int purpose);

enum { IN_SEARCH = 127 };

long perft(Board *board, int depth, Generate *mover, Generate *opponent, Play *play) {
    MoveList list;
    mover(&list, board->cells, board->masks);
    if (depth == 1) return list.count;
    long leaves = 0;
    for (int index = 1; index <= list.count; index++) {
        Board child = *board;
        play(&child, &list.moves[index], IN_SEARCH);
        leaves += perft(&child, depth - 1, opponent, mover, play);
    }
    return leaves;
}
