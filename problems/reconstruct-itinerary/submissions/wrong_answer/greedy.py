# Always takes the first ticket, and stops at the first dead end.
class Solution:
    def findItinerary(self, tickets):
        trip = ["JFK"]
        while onward := [ticket for ticket in tickets if ticket[0] == trip[-1]]:
            tickets.remove(min(onward))
            trip.append(min(onward)[1])
        return trip
