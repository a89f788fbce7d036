const char* text = R"x(one  
  
)" 
)x";
