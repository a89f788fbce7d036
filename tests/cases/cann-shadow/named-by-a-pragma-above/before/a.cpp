struct Job {
  int chunk = 1;
#pragma omp declare simd uniform(chunk)
  int Step(int chunk, int x) { return chunk * x + this->chunk; }
};
