# A ring of nodes in order of use, and a dict that finds them.
class Node:
    def __init__(self, key=None, value=None):
        self.key, self.value = key, value
        self.before = self.after = self


class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.nodes = {}
        self.end = Node()

    def unlink(self, node):
        node.before.after = node.after
        node.after.before = node.before

    def append(self, node):
        node.before, node.after = self.end.before, self.end
        node.before.after = self.end.before = node

    def get(self, key):
        if key not in self.nodes:
            return -1
        node = self.nodes[key]
        self.unlink(node)
        self.append(node)
        return node.value

    def put(self, key, value):
        if key in self.nodes:
            self.unlink(self.nodes[key])
        self.nodes[key] = Node(key, value)
        self.append(self.nodes[key])
        if len(self.nodes) > self.capacity:
            self.unlink(self.nodes.pop(self.end.after.key))
