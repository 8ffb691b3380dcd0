"""Cases to results, results to scores and standings, and the scheduling of it all."""
