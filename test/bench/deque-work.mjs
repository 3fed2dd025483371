// Each gives a sum of what it took out. They use only the names that every contender has.
const OPERATIONS = 2_000_000;

export const WORK = {
  'steady queue'(deque) {
    let sum = 0;
    for (let value = 0; value < 1000; value++) deque.push(value);
    for (let value = 0; value < OPERATIONS / 2; value++) {
      deque.push(value);
      sum = (sum + deque.shift()) | 0;
    }
    return sum;
  },

  'fill and drain'(deque) {
    let sum = 0;
    for (let round = 0; round < OPERATIONS / 200_000; round++) {
      for (let value = 0; value < 100_000; value++) deque.push(value);
      for (let value = 0; value < 100_000; value++) sum = (sum + deque.shift()) | 0;
    }
    return sum;
  },

  'both ends'(deque) {
    let sum = 0;
    for (let value = 0; value < 1000; value++) deque.push(value);
    for (let value = 0; value < OPERATIONS / 4; value++) {
      deque.unshift(value);
      deque.push(value);
      sum = (sum + (value & 64 ? deque.pop() + deque.pop() : deque.shift() + deque.shift())) | 0;
    }
    return sum;
  },
};
