# Searches a list for the key at each use.
class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.values, self.order = {}, []

    def get(self, key):
        if key not in self.values:
            return -1
        self.put(key, self.values[key])
        return self.values[key]

    def put(self, key, value):
        if key in self.values:
            self.order.remove(key)
        elif len(self.order) == self.capacity:
            del self.values[self.order.pop(0)]
        self.order.append(key)
        self.values[key] = value
