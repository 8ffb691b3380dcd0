# Searches all the keys for the oldest at each eviction.
class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.values, self.stamps = {}, {}
        self.clock = 0

    def get(self, key):
        if key not in self.values:
            return -1
        self.put(key, self.values[key])
        return self.values[key]

    def put(self, key, value):
        self.clock += 1
        self.values[key], self.stamps[key] = value, self.clock
        if len(self.values) > self.capacity:
            oldest = min(self.stamps, key=self.stamps.get)
            del self.values[oldest], self.stamps[oldest]
