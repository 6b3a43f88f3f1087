// Two players who pick either of two dice, by in-place value iteration from the goal down.
// Usage: baseline GOAL CAPTURE REPEATS, with the end of each square's six steps on standard input.
// Prints the first player's chance, the sweeps, and the CPU seconds of one solve.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int solve(int goal, int capture, const int *ends, double *wins) {
  int squares = goal + 1, sweeps = 0;
  memset(wins, 0, sizeof(double) * squares * squares);
  for (double change = 1; change > 1e-12; sweeps++) {
    change = 0;
    for (int own = goal - 1; own >= 0; own--) {
      for (int other = goal - 1; other >= 0; other--) {
        double worth[6], sum = 0;
        for (int die = 0; die < 6; die++) {
          int to = ends[6 * own + die];
          int captured = capture && to == other && own + die < goal;
          worth[die] = 1 - wins[(captured ? 0 : other) * squares + to];
        }
        for (int first = 0; first < 6; first++) {
          double better = 0;
          for (int second = 0; second < first; second++) better += fmax(worth[first], worth[second]);
          sum += worth[first] + 2 * better;
        }
        sum *= 1.0 / 36;
        change = fmax(change, fabs(sum - wins[own * squares + other]));
        wins[own * squares + other] = sum;
      }
    }
  }
  return sweeps;
}

int main(int count, char **arguments) {
  if (count != 4) return 2;
  int goal = atoi(arguments[1]), capture = atoi(arguments[2]), repeats = atoi(arguments[3]);
  int *ends = malloc(sizeof(int) * 6 * goal), sweeps = 0;
  double *wins = malloc(sizeof(double) * (goal + 1) * (goal + 1));
  for (int at = 0; at < 6 * goal; at++) {
    if (scanf("%d", &ends[at]) != 1) return 2;
  }
  clock_t start = clock();
  for (int repeat = 0; repeat < repeats; repeat++) sweeps = solve(goal, capture, ends, wins);
  printf("%.17g %d %.9f", wins[0], sweeps, (double)(clock() - start) / CLOCKS_PER_SEC / repeats);
}
