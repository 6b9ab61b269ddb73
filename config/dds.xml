<?xml version="1.0" encoding="UTF-8"?>
<!--
Aurora's nodes listen by UDP alone. With Fast DDS's shared memory, a killed process's port holds on
to the writers' buffers until a watchdog notices. That goes by the wall clock, so once the clock is
put back, topics stall. How far discovery reaches is not set here.
-->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <participant profile_name="aurora" is_default_profile="true">
    <rtps>
      <defaultUnicastLocatorList>
        <locator><udpv4><port>0</port></udpv4></locator>
      </defaultUnicastLocatorList>
      <!-- Room for a picture or a page of history, as far as net.core.rmem_max allows. -->
      <listenSocketBufferSize>4194304</listenSocketBufferSize>
    </rtps>
  </participant>
</profiles>
