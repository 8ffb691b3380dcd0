# Prefers a flight with a way back, but looks only 50 flights ahead for one.
class Solution:
    def findItinerary(self, tickets):
        tickets.sort()
        trip = ["JFK"]

        def returns(origin, destination):
            reached = {destination}
            for _ in range(50):
                if origin in reached:
                    return True
                reached |= {end for start, end in tickets if start in reached}
            return False

        while choices := [ticket for ticket in tickets if ticket[0] == trip[-1]]:
            ticket = next((each for each in choices[:-1] if returns(*each)), choices[-1])
            tickets.remove(ticket)
            trip.append(ticket[1])
        return trip
