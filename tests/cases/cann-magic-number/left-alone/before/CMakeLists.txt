project(sample)
