/* The simulator's technique in C: a word of several rolls for each look-up, games side by side in
 * lanes, and no branch at a game's end. It takes what only C or a fair die allows besides: steps of
 * one byte, and four words from 64 random bits by multiplication, with no table of slots. */
#include "program.h"

enum { LENGTH = 4, WORDS = 1296, LANES = 8, ROUNDS = 512, IDLE = -1 };

/* By state and word. A step of FINISHED + n finishes with n rolls, and has the start's row. */
enum { FINISHED = 128, STATES = FINISHED + LENGTH + 1 };
static uint8_t steps[STATES * WORDS];
static uint32_t rows[STATES];

static void join(uint8_t *step, uint32_t count, uint32_t square, uint32_t made, uint32_t goal) {
  if (square == goal) memset(step, FINISHED + made, count);
  else if (made == LENGTH) *step = square;
  else {
    for (uint32_t roll = 0; roll < 6; roll++) {
      join(step + roll * (count / 6), count / 6, end_of[square * 6 + roll], made + 1, goal);
    }
  }
}

/* Brackett-Rozinsky and Lemire's batched draw. It rejects, so it has no bias. */
static inline void draw_four(uint32_t *words) {
  const uint64_t all = (uint64_t)WORDS * WORDS * WORDS * WORDS;
  uint64_t bits;
  do bits = next();
  while (__builtin_expect(bits * all < -all % all, 0));
  for (int word = 0; word < 4; word++) {
    unsigned __int128 product = (unsigned __int128)bits * WORDS;
    words[word] = product >> 64;
    bits = product;
  }
}

static void play(uint64_t games, uint32_t goal) {
  if (goal >= FINISHED || games < LANES) exit(2);
  for (uint32_t square = 0; square < goal; square++) {
    rows[square] = square * WORDS;
    join(steps + rows[square], WORDS, square, 0, goal);
  }

  uint32_t lanes[LANES] = {0}, endings[LANES * ROUNDS + 1];
  int64_t began[LANES] = {0};
  for (int64_t passed = 0; games > 0; passed += ROUNDS) {
    uint64_t ended = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
      uint32_t words[LANES];
#pragma GCC unroll 4
      for (int lane = 0; lane < LANES; lane += 4) draw_four(words + lane);
#pragma GCC unroll 16
      for (int lane = 0; lane < LANES; lane++) {
        uint32_t step = steps[lanes[lane] + words[lane]];
        lanes[lane] = rows[step];
        endings[ended] = (round * LANES + lane) << 8 | step;
        ended += step / FINISHED;
      }
    }
    /* A lane takes a new game only while some are left, so that short games are not favoured. */
    for (uint64_t item = 0; item < ended; item++) {
      uint32_t lane = (endings[item] >> 8) % LANES;
      int64_t round = passed + (endings[item] >> 8) / LANES;
      if (began[lane] == IDLE) continue;
      histogram[(uint64_t)((round - began[lane]) * LENGTH + endings[item] % FINISHED) % HISTOGRAM]++;
      began[lane] = games-- > LANES ? round + 1 : IDLE;
    }
  }
}
