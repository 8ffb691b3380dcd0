# Logs every use, and evicts by reading the log for the first use that is its key's last.
class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.values, self.last_use = {}, {}
        self.log, self.read = [], 0

    def get(self, key):
        if key not in self.values:
            return -1
        self.put(key, self.values[key])
        return self.values[key]

    def put(self, key, value):
        self.values[key], self.last_use[key] = value, len(self.log)
        self.log.append(key)
        while len(self.values) > self.capacity:
            old = self.log[self.read]
            if self.last_use[old] == self.read:
                del self.values[old]
            self.read += 1
