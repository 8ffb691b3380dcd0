# Edit this problem into your own, and run `judge verify` on the folder as you go.
# Only this file is needed: delete what you do not rewrite, with the cases that rely on it.
title: >-
  {title}
function: widest_row          # a function, or a method of `class Solution`
parameters:                   # in call order; the types decide how the cases are read
  grid: list[list[int]]
  floor: int
returns: int
limits:                       # per case
  time: 1s
  memory: 256MB

cases:
  - name: two rows
    example: true             # shown with the statement
    input:
      grid: |                 # a literal block: one row a line
        1 2
        3 4
      floor: 0
    output: 7

  - name: nothing reaches the floor
    input: {grid: [[5]], floor: 9}
    output: 0

  - name: a cell equal to the floor
    input: [[[4, 1], [3, 3]], 4]    # arguments by position; reference.py supplies the output
    hidden: true              # results show only the name and the verdict

  - name: random
    generate: random_grid     # a function of inputs.py
    args: {rows: 30, columns: 30}
    count: 3
    hidden: true
