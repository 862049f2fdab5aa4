import random

Words = ["planet", "bridge", "yellow", "banana", "ice cream"]

# Step 1: Say hello

# Step 2: Pick a word

# Step 3: Hide it

# Step 4: Set up the variables

# Step 5: The main loop

    # Step 6: Draw the gallows

    # Step 7: Show the letters tried

    # Step 8: Show the word so far

    # Step 9: Ask for a letter

    # Step 10: Look for the letter

# Step 11: Say how it ended
