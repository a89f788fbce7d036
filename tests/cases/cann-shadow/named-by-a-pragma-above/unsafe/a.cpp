struct Job {
  int chunk = 1;
#pragma omp declare simd uniform(chunk)
  int Step(int chunkArg, int x) { return chunkArg * x + this->chunk; }
};
