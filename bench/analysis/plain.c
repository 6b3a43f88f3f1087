/* The loop that a C programmer would write: one table look-up a roll. */
#include "program.h"

static void play(uint64_t games, uint32_t goal) {
  for (uint64_t game = 0; game < games; game++) {
    uint32_t square = 0, rolls = 0;
    while (square != goal) {
      uint32_t roll = (uint32_t)(((next() >> 32) * 6) >> 32);
      square = end_of[square * 6 + roll];
      rolls++;
    }
    histogram[rolls % HISTOGRAM]++;
  }
}
