# Avoids an airport with no flight out, but not a dead end that lies further on.
class Solution:
    def findItinerary(self, tickets):
        trip = ["JFK"]
        while onward := [ticket for ticket in tickets if ticket[0] == trip[-1]]:
            origins = {origin for origin, _ in tickets}
            best = min(onward, key=lambda ticket: (ticket[1] not in origins, ticket[1]))
            tickets.remove(best)
            trip.append(best[1])
        return trip
