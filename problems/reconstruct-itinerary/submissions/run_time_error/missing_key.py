# Assumes that every airport has a flight out.
class Solution:
    def findItinerary(self, tickets):
        flights, trip = {}, []
        for origin, destination in sorted(tickets):
            flights.setdefault(origin, []).append(destination)

        def visit(airport):
            while flights[airport]:
                visit(flights[airport].pop(0))
            trip.append(airport)

        visit("JFK")
        return trip[::-1]
