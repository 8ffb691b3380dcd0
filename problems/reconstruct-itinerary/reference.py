"""Hierholzer's algorithm: an airport joins the trip, from the back, once its tickets run out."""

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            flights[origin].append(destination)
        route, backwards = ["JFK"], []
        while route:
            if onward := flights[route[-1]]:
                route.append(onward.pop())
            else:
                backwards.append(route.pop())
        return backwards[::-1]
