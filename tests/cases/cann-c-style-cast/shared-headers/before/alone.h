inline long Wide(int a) { return (long)a; }
