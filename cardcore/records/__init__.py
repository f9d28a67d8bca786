"""What is kept between runs: settings, unfinished games and scores."""
