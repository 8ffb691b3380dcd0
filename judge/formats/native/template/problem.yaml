# Edit this problem into your own, and run `judge verify` on the folder as you go.
# Only this file is needed: delete what you do not rewrite, with the cases that rely on it,
# and the groups that this leaves empty.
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

# A group earns its points only if all of its cases pass, so any mistake costs at least 20.
# Give each group cases with different answers, and a constant answer earns nothing.
groups:
  examples: {points: 20, scoring: all}
  edge: {points: 20, scoring: all}
  tricky: {points: 20, scoring: all}
  random: {points: 20, scoring: all}
  large: {scoring: all}       # the remaining 20

cases:
  - name: two rows
    group: examples
    example: true             # shown with the statement
    input:
      grid: |                 # a literal block: one row a line
        1 2
        3 4
      floor: 0
    output: 7

  - name: nothing reaches the floor
    group: examples
    input: {grid: [[5]], floor: 9}
    output: 0

  - {name: one row, group: edge, input: {grid: [[1, 2, 3]], floor: 0}, output: 6}
  - {name: one column, group: edge, input: {grid: [[2], [8], [3]], floor: 1}, output: 8}

  - name: the floor changes the winner
    group: tricky
    input: grid = [[3,3,3],[0,0,5]], floor = 4    # as LeetCode prints an example
    output: 5

  - name: a cell equal to the floor
    group: tricky
    input: [[[4, 1], [3, 3]], 4]    # arguments by position; reference.py supplies the output
    hidden: true              # results show only the name and the verdict

  - name: random
    group: random
    generate: random_grid     # a function of inputs.py
    args: {rows: 30, columns: 30}
    count: 3
    hidden: true

  - name: largest             # last, since `judge run` skips what follows a timeout
    group: large
    generate: random_grid
    args: {rows: 50, columns: 50}
    count: 3
    hidden: true
