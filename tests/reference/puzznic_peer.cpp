// Puzznic up to 7x7, as it would be solved in a contest: breadth-first search on bitboards, an open
// hash table, and one prune (a colour's last piece can never vanish). The answer is a shortest one.
//
//     g++ -O2 -o peer puzznic_peer.cpp && ./peer < board.in
#include <array>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

using Cells = uint32_t;  // cells run up each column, and a spare bit parts the columns
constexpr int COLUMN = 6, COLOURS = 9, NONE = -1;

struct Board {
    std::array<Cells, 4> planes{};  // plane k has the pieces whose colour has bit k set

    Cells filled() const { return planes[0] | planes[1] | planes[2] | planes[3]; }

    // The lower cell of each pair of resting pieces that lie `step` bits apart and are alike.
    Cells pairs(Cells resting, int step) const {
        Cells found = resting & (resting >> step);
        for (Cells plane : planes) found &= ~(plane ^ (plane >> step));
        return found;
    }

    Cells matched(Cells resting) const {
        Cells lower = pairs(resting, 1), left = pairs(resting, COLUMN);
        return lower | (lower << 1) | left | (left << COLUMN);
    }

    bool has_lone_piece() const {
        for (int colour = 1; colour <= COLOURS; colour++) {
            Cells group = ~0u;
            for (int k = 0; k < 4; k++) group &= (colour >> k) & 1 ? planes[k] : ~planes[k];
            if (group && !(group & (group - 1))) return true;
        }
        return false;
    }

    uint64_t hash() const {
        uint64_t sum = 0;
        for (Cells plane : planes) sum = (sum + plane) * 0x9E3779B97F4A7C15;
        return sum >> 32;
    }
};

struct Node {
    Board board;
    int parent;
    char letter;   // L, R, or - for a pass
    uint8_t cell;  // of the piece that moved
};

int height;
Cells room, floors;
std::vector<Node> nodes;                 // also the queue
std::vector<int> table(1 << 10, NONE);  // indices into nodes

Cells falling(Cells filled) { return filled & (filled + floors); }

int& slot_of(const Board& board) {
    for (uint64_t at = board.hash();; at++) {
        int& slot = table[at & (table.size() - 1)];
        if (slot == NONE || nodes[slot].board.planes == board.planes) return slot;
    }
}

void add(const Node& node) {
    if (2 * nodes.size() > table.size()) {
        table.assign(4 * table.size(), NONE);
        for (size_t i = 0; i < nodes.size(); i++) slot_of(nodes[i].board) = i;
    }
    int& slot = slot_of(node.board);
    if (slot != NONE) return;
    slot = nodes.size();
    nodes.push_back(node);
}

// Play one cycle on a node's board, and queue the result.
void play(int parent, char letter, Cells piece, Cells target) {
    Board board = nodes[parent].board;
    for (Cells& plane : board.planes)
        if (plane & piece) plane ^= piece | target;
    Cells filled = board.filled(), gone = board.matched(filled ^ falling(filled));
    Cells dropping = falling(filled ^ gone), staying = filled ^ gone ^ dropping;
    for (Cells& plane : board.planes) plane = (plane & staying) | ((plane & dropping) >> 1);
    if (!gone || !board.has_lone_piece())
        add({board, parent, letter, uint8_t(piece ? __builtin_ctz(piece) : 0)});
}

void print_path(const Node& node) {
    if (node.parent == NONE) return;
    print_path(nodes[node.parent]);
    std::cout << node.letter;
    if (node.letter != '-')
        std::cout << ' ' << height - 1 - node.cell % COLUMN << ' ' << node.cell / COLUMN + 2;
    std::cout << '\n';
}

Board read_board() {
    std::vector<std::string> rows;
    for (std::string row; std::cin >> row;) rows.push_back(row);
    height = rows.size();
    Board board;
    for (int r = 1; r + 1 < height; r++)
        for (size_t c = 1; c + 1 < rows[r].size(); c++) {
            if (rows[r][c] == '#') continue;
            Cells cell = 1u << ((c - 1) * COLUMN + height - 2 - r);
            int colour = rows[r][c] == '.' ? 0 : rows[r][c] - '0';
            room |= cell;
            for (int k = 0; k < 4; k++)
                if ((colour >> k) & 1) board.planes[k] |= cell;
        }
    floors = room & ~(room << 1);
    return board;
}

int main() {
    add({read_board(), NONE, '-', 0});
    for (size_t i = 0; i < nodes.size(); i++) {
        size_t known = nodes.size();
        Cells filled = nodes[i].board.filled(), empty = room ^ filled, busy = falling(filled);
        busy |= nodes[i].board.matched(filled ^ busy);
        if (busy) play(i, '-', 0, 0);
        for (Cells free = filled ^ busy; free; free &= free - 1) {
            Cells piece = free & -free;
            if ((piece >> COLUMN) & empty) play(i, 'L', piece, piece >> COLUMN);
            if ((piece << COLUMN) & empty) play(i, 'R', piece, piece << COLUMN);
        }
        for (; known < nodes.size(); known++)
            if (!nodes[known].board.filled()) {
                print_path(nodes[known]);
                return 0;
            }
    }
    return 1;
}
