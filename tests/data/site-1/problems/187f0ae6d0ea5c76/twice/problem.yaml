title: Twice
function: double
parameters: {n: int}
returns: int
bounds: {n: {min: -10000000, max: 10000000}}
limits: {time: 500ms}
cases:
  - {name: two, input: {n: 2}, output: 4, example: true}
  - {name: zero, input: {n: 0}, output: 0}
  - {name: negative, input: {n: -3}, output: -6}
  - {name: large, input: {n: 7654321}, output: 15308642, hidden: true}
