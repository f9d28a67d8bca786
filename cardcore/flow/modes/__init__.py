"""What a game can be for: free play, a level of a journey, or a daily challenge."""
