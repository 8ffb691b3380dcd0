# Tries the tickets in order, and takes the first that leaves all the others within reach.
class Solution:
    def findItinerary(self, tickets):
        def all_within_reach(start, rest):
            flights = {}
            for origin, destination in rest:
                flights.setdefault(origin, []).append(destination)
            reached = [start]
            for airport in reached:
                reached += flights.pop(airport, [])
            return not flights

        trip, left = ["JFK"], sorted(tickets)
        for _ in tickets:
            for index, (origin, destination) in enumerate(left):
                if origin == trip[-1]:
                    rest = left[:index] + left[index + 1 :]
                    if all_within_reach(destination, rest):
                        trip.append(destination)
                        left = rest
                        break
        return trip
