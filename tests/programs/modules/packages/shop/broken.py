print("trying", __name__, "left" in globals())
left = 1
raise ValueError("broken")
