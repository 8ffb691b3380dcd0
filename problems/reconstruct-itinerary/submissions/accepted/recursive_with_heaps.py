# Hierholzer's algorithm by recursion, with a heap of destinations for each airport.
from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def findItinerary(self, tickets):
        flights = defaultdict(list)
        for origin, destination in tickets:
            heappush(flights[origin], destination)
        trip = []

        def visit(airport):
            while flights[airport]:
                visit(heappop(flights[airport]))
            trip.insert(0, airport)

        visit("JFK")
        return trip
