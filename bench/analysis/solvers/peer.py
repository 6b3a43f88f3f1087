"""Times numpy or SciPy on one board, given as JSON on standard input.

One d6 and an exact finish. Only the solve is timed, not the building of its matrix.
"""

import json
import sys
import time

import numpy
import scipy
import scipy.sparse
import scipy.sparse.linalg

request = json.load(sys.stdin)
size = request["board"]["size"]
ends = numpy.arange(size + 1)
for jump in request["board"]["jumps"]:
    ends[jump["from"]] = jump["to"]

sources = numpy.repeat(numpy.arange(size), 6)
landed = sources + numpy.tile(numpy.arange(1, 7), size)
targets = numpy.where(landed > size, sources, ends[numpy.minimum(landed, size)])
playing = targets != size
moves = scipy.sparse.csc_matrix(
    (numpy.full(playing.sum(), 1 / 6), (sources[playing], targets[playing])), shape=(size, size)
)
matrix = scipy.sparse.identity(size, format="csc") - moves
ones = numpy.ones(size)

if request["dense"]:
    matrix, solve, name = matrix.toarray(), numpy.linalg.solve, f"numpy {numpy.__version__} solve"
else:
    solve, name = scipy.sparse.linalg.spsolve, f"SciPy {scipy.__version__} spsolve"

batches = []
for _ in range(request["batches"]):
    start = time.perf_counter()
    for _ in range(request["calls"]):
        rolls = solve(matrix, ones)
    batches.append((time.perf_counter() - start) * 1000 / request["calls"])

json.dump({"name": name, "batches": batches, "answer": rolls[0]}, sys.stdout)
