# Sorts in ascending order and pops from the end, which gives the alphabetically last trip.
from collections import defaultdict


class Solution:
    def findItinerary(self, tickets):
        flights, trip = defaultdict(list), []
        for origin, destination in sorted(tickets):
            flights[origin].append(destination)

        def visit(airport):
            while flights[airport]:
                visit(flights[airport].pop())
            trip.append(airport)

        visit("JFK")
        return trip[::-1]
