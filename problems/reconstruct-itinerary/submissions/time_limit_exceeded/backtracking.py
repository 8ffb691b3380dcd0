# Tries the trips in alphabetical order, although it skips twin tickets.
from collections import Counter, defaultdict


class Solution:
    def findItinerary(self, tickets):
        flights = defaultdict(Counter)
        for origin, destination in sorted(tickets):
            flights[origin][destination] += 1
        trip = ["JFK"]

        def finish():
            onward = flights[trip[-1]]
            for destination in onward:
                if onward[destination]:
                    onward[destination] -= 1
                    trip.append(destination)
                    if finish():
                        return True
                    trip.pop()
                    onward[destination] += 1
            return len(trip) > len(tickets)

        finish()
        return trip
