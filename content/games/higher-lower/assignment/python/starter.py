import random

# Step 1: The bounds

# Step 2: The hidden number

# Step 3: A guess in range

# Step 4: The three replies
