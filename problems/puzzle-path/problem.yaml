format: 1
title: Puzzle path
origin: an algorithms course
function: solve_puzzle
parameters:
  board: list[list[str]]
  source: tuple[int, int]
  destination: tuple[int, int]
returns: list[tuple[int, int]] | tuple[list[tuple[int, int]], str | list[str]] | None
limits: {time: 2s, memory: 256MB}
board: {grid: board, wall: "#", start: source, goal: destination, moves: walking}
checker: paths

cases:
  - name: around a barrier
    example: true
    input:
      board: |
        -----
        --#--
        -----
        #-##-
        -#---
      source: [0, 2]
      destination: [2, 2]
    output: [[0, 2], [0, 3], [1, 3], [2, 3], [2, 2]]
  - name: corner to corner
    example: true
    input:
      board: |
        -----
        --#--
        -----
        #-##-
        -#---
      source: [0, 0]
      destination: [4, 4]
    output: [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [2, 3], [2, 4], [3, 4], [4, 4]]
  - name: cut off
    example: true
    input:
      board: |
        -----
        --#--
        -----
        #-##-
        -#---
      source: [0, 0]
      destination: [4, 0]
    output: null
  - name: already there
    example: true
    input:
      board: |
        --
        -#
      source: [0, 1]
      destination: [0, 1]
    output: [[0, 1]]
  - name: one cell
    input:
      board: |
        -
      source: [0, 0]
      destination: [0, 0]
  - name: already there and walled in
    input:
      board: |
        ###
        #-#
        ###
      source: [1, 1]
      destination: [1, 1]
  - name: one move right
    input:
      board: |
        --
      source: [0, 0]
      destination: [0, 1]
  - name: one move left
    input:
      board: |
        --
      source: [0, 1]
      destination: [0, 0]
  - name: one move down
    input:
      board: |
        -
        -
      source: [0, 0]
      destination: [1, 0]
  - name: one move up
    input:
      board: |
        -
        -
      source: [1, 0]
      destination: [0, 0]
  - name: blocked row
    input:
      board: |
        -#-
      source: [0, 0]
      destination: [0, 2]
    output: null
  - name: blocked column
    input:
      board: |
        -
        #
        -
      source: [0, 0]
      destination: [2, 0]
    output: null
  - name: no diagonal moves
    input:
      board: |
        -#
        #-
      source: [0, 0]
      destination: [1, 1]
    output: null
  - name: source walled in
    input:
      board: |
        -#-
        ##-
        ---
      source: [0, 0]
      destination: [2, 2]
    output: null
  - name: many equal paths up and left
    input:
      board: |
        ---
        ---
        ---
      source: [2, 2]
      destination: [0, 0]
  - name: the edges do not wrap
    input:
      board: |
        -#-
        -#-
        ---
      source: [0, 2]
      destination: [0, 0]
  - name: no way but off the edge
    input:
      board: |
        ---
        #--
        -#-
      source: [2, 0]
      destination: [0, 1]
    output: null
  - name: away from the destination first
    input:
      board: |
        ---
        -#-
        -#-
      source: [2, 0]
      destination: [2, 2]

  # Small boards on which a search that takes cells in the wrong order goes astray.
  - name: straight left
    input:
      board: |
        ---
        ---
      source: [0, 2]
      destination: [0, 0]
  - name: straight right
    input:
      board: |
        ---
        ---
      source: [0, 0]
      destination: [0, 2]
  - name: straight down
    input:
      board: |
        --
        --
        --
      source: [0, 1]
      destination: [2, 1]
  - name: straight up
    input:
      board: |
        --
        --
        --
        --
      source: [3, 0]
      destination: [0, 0]
  - name: order of the queue 1
    input:
      board: |
        ----
        ----
      source: [1, 1]
      destination: [1, 3]
  - name: order of the queue 2
    input:
      board: |
        ---
        ---
        ---
      source: [2, 2]
      destination: [0, 2]
  - name: tempting lane 1
    input:
      board: |
        --#-
        ----
      source: [1, 0]
      destination: [0, 3]
  - name: tempting lane 2
    input:
      board: |
        --
        --
        -#
        --
      source: [0, 0]
      destination: [3, 1]
  - name: tempting lane 3
    input:
      board: |
        ---#-
        -----
      source: [1, 0]
      destination: [0, 4]
  - name: tempting lane 4
    input:
      board: |
        -#---
        -----
      source: [1, 4]
      destination: [0, 0]
  - name: tempting lane 5
    input:
      board: |
        --
        --
        --
        --
        #-
        --
      source: [0, 1]
      destination: [5, 0]
  - name: tempting lane 6
    input:
      board: |
        ----#-
        ------
      source: [1, 0]
      destination: [0, 5]
  - name: tempting lane 7
    input:
      board: |
        -----
        -#-#-
        -#---
      source: [1, 4]
      destination: [2, 0]
  - name: tempting lane 8
    input:
      board: |
        -#---
        -#-#-
        -----
      source: [1, 4]
      destination: [0, 0]
  - name: positions with two digits
    input:
      board: |
        -----------
        --#######--
        -#-------#-
        -#--------#
        -#---------
        -#---------
        -#---------
        -#---------
        -#---------
        -#---------
        -#---------
        -----------
      source: [0, 6]
      destination: [2, 8]

  - name: small random
    generate: shaped
    args: {shape: scatter, rows: 10, cols: 10, goal: reachable}
    count: 3
  - name: medium random
    generate: shaped
    args: {shape: scatter, rows: 25, cols: 25}
    count: 3
  - name: tall
    generate: shaped
    args: {shape: scatter, rows: 50, cols: 6, density: 0.2}
  - name: wide
    generate: shaped
    args: {shape: scatter, rows: 6, cols: 50, density: 0.2}
  - name: longest row
    generate: shaped
    args: {shape: scatter, rows: 1, cols: 50, density: 0}
  - name: longest column
    generate: shaped
    args: {shape: scatter, rows: 50, cols: 1, density: 0}
  - name: no barriers
    generate: shaped
    args: {shape: scatter, rows: 28, cols: 28, density: 0}
  - name: destination walled off
    generate: walled_off
    args: {side: 28}
  - name: large random
    generate: shaped
    args: {shape: scatter, rows: 50, cols: 50, density: 0.33}
    count: 3
  - name: large and dense
    generate: shaped
    args: {shape: scatter, rows: 50, cols: 50, density: 0.45, goal: any}
  - name: large corridors
    generate: shaped
    args: {shape: corridors, rows: 50, cols: 50}
  - name: large spiral
    generate: shaped
    args: {shape: spiral, rows: 50, cols: 50}
  - name: large labyrinth
    generate: shaped
    args: {shape: labyrinth, rows: 50, cols: 50, loops: 0.05}
    count: 2
  - name: large staircases
    generate: shaped
    args: {shape: staircases, rows: 50, cols: 50}
  - name: against a lookup of the visible cases
    hidden: true
    input:
      board: |
        -------#-----#
        ######-###-#-#
        -----#-#---#--
        -#####-#-###-#
        ---------#--#-
      source: [4, 5]
      destination: [2, 13]
    output: [[4, 5], [4, 6], [4, 7], [4, 8], [3, 8], [2, 8], [2, 9], [2, 10], [1, 10], [0, 10], [0, 11], [0, 12], [1, 12], [2, 12], [2, 13]]
