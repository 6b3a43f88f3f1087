/* What the two C contenders share: xoshiro256++, the board, the clock and the count.
 * Usage: PROGRAM GAMES GOAL, with GOAL × 6 numbers on standard input: where a token ends up from
 * each square on each roll. Prints the rolls made and the CPU seconds taken. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SQUARES = 4096, HISTOGRAM = 65536 };

static uint64_t s[4] = {0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb, 1};
static uint32_t end_of[MAX_SQUARES];
static uint64_t histogram[HISTOGRAM];

static inline uint64_t rotate(uint64_t x, int bits) { return (x << bits) | (x >> (64 - bits)); }

static inline uint64_t next(void) {
  uint64_t word = rotate(s[0] + s[3], 23) + s[0];
  uint64_t shifted = s[1] << 17;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = rotate(s[3], 45);
  return word;
}

/* Plays games of one token from square 0, and counts each in the histogram by its rolls. */
static void play(uint64_t games, uint32_t goal);

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  uint64_t games = strtoull(argv[1], NULL, 10);
  uint32_t goal = (uint32_t)atoi(argv[2]);
  if (goal * 6 > MAX_SQUARES) return 2;
  for (uint32_t entry = 0; entry < goal * 6; entry++) {
    if (scanf("%" SCNu32, &end_of[entry]) != 1) return 2;
  }

  struct timespec began, ended;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &began);
  play(games, goal);
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &ended);

  uint64_t total = 0;
  for (uint64_t rolls = 0; rolls < HISTOGRAM; rolls++) total += rolls * histogram[rolls];
  double seconds = (double)(ended.tv_sec - began.tv_sec) + (ended.tv_nsec - began.tv_nsec) / 1e9;
  printf("%" PRIu64 " %.9f\n", total, seconds);
  return 0;
}
